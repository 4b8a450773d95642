// What rests on a verification: `autoMerge`, and `verify` on each surface.

import { startBridge } from '../../support/mcp.js';
import { localPipeline, mirroredPipeline } from '../../support/pipeline.js';
import { someOf } from '../../support/sample.js';
import { BREAK, FIX, FIXED, math, PROJECT, tests } from './project.js';

const checks = ['node --test test/*.test.js'];
const CHEAT = { ...BREAK, 'test/add.test.js': tests(`test('adds', () => {});`) };

const steps = {
  implement(input, { accept, write, sh, data }) {
    for (const [path, text] of Object.entries(data)) write(path, text);

    // Settle rewords this, so the commit that lands has another id than the one that was measured.
    sh('git add --all; git commit --quiet --allow-empty -m "Fix abs [skip ci]"');
    return accept({ document: 'No test changed.' });
  },
};

async function ship(change, autoMerge) {
  const settings = { checks, autoMerge };
  const bench = await mirroredPipeline({
    at: 'planned',
    files: PROJECT,
    steps,
    data: change,
    settings,
  });

  await bench.shipper('ship', 1);
  return { ...bench, status: await bench.catchUp() };
}

test('`autoMerge` merges a verified fix that is within its paths and size', async () => {
  const { github, status } = await ship(FIX, { paths: ['src/**', 'test/**'], maxChangedLines: 3 });

  expect(github.pull(2).merged).toBe(true);
  expect(status.verification).toMatchObject({ verdict: 'verified', altered_tests: [] });
});

test('a change that alters tests is named above its own words, and only a person merges it', async () => {
  const { github, shipper, posted } = await ship(CHEAT, true);

  expect(await posted(/leaves it to you/)).toContain('because existing tests were altered.');
  expect(github.pull(2).merged).toBe(false);
  expect(github.pull(2).body).toMatch(
    /2 altered\. `adds` fails on the new code[^]*No test changed\./,
  );

  await shipper('merge', 1);
  expect(github.pull(2).merged).toBe(true);
});

test.each(
  someOf(
    [
      ['no test shows the change', { 'src/math.js': math({ abs: FIXED }) }, true],
      ['it changes files outside `autoMerge.paths`', FIX, { paths: ['src/**'] }],
      [
        'it changes more than the 2 lines of `autoMerge.maxChangedLines`',
        FIX,
        { maxChangedLines: 2 },
      ],
    ],
    1,
  ),
)('`autoMerge` holds back, and says so, when %s', async (reason, change, autoMerge) => {
  const { github, posted } = await ship(change, autoMerge);

  expect(await posted(/leaves it to you/)).toContain(`because ${reason}.`);
  expect(github.pull(2).merged).toBe(false);
});

test("`/shipper verify` posts the evidence on a person's pull request, with no agent", async () => {
  const bench = await mirroredPipeline({ files: PROJECT, settings: { checks } });
  const { github, catchUp, posted, shipper } = bench;
  github.openPull({ head: 'topic', title: 'Fix abs', body: 'Mine.', files: FIX });

  // A local worker has no event to hear of a pull request that it does not know.
  expect((await shipper('verify', 2)).stdout).toContain(
    'Verified: `negates` fails on the old code',
  );

  github.commit({ branch: 'topic', files: BREAK });
  github.comment(2, '/shipper verify');
  await catchUp(2);

  expect(await posted(/\*\*Not verified:\*\* the checks do not pass/, 2)).toContain(
    '<code>adds zero</code>',
  );
  expect(github.pull(2).body).toBe('Mine.');
  expect(bench.steps()).toEqual([]);
});

test('over MCP, `verify` gives the verdict on the branch', async () => {
  const bench = await localPipeline({ at: 'ready', files: PROJECT, settings: { checks } });
  const bridge = await startBridge(bench.folder, bench.shipper.env);

  const { text, data } = await bridge.finish('shipper_verify', { issue: 1 });

  expect(text).toContain('Not verified: code changed, and no test was added for it.');
  expect(data.verification).toMatchObject({
    revision: bench.record().branch.revision,
    verdict: 'unverified',
  });
  expect(bench.steps()).toEqual([]);
});
