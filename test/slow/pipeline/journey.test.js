import { BRANCH, localPipeline, mirroredPipeline } from '../../support/pipeline.js';
import { git } from '../../support/scratch.js';

/** Asks in the middle of implement, fails a check once, and has one finding against it. */
const EVENTFUL = {
  settings: { checks: ['grep -q right export.txt'] },
  files: { 'export.txt': 'right\n', '.github/pull_request_template.md': '## Why\n\n## Risk\nLow' },
  steps: {
    groom: (input, { accept }) => accept(),
    implement({ rounds }, { ask, accept, write, turn }) {
      if (rounds.length === 0) write('draft.txt', 'from before the question\n');
      if (rounds.length === 0) return ask();

      write('export.txt', turn === 2 ? 'wrong\n' : 'right again\n');
      return accept({ message: 'Every check passes.' });
    },
    'pr-review'(input, { accept, turn }) {
      const finding = { path: 'export.txt', line: 1, body: 'It needs a fix.' };
      return accept({ findings: turn === 1 ? [finding] : [] });
    },
  },
};

const STEPS = [
  ...['groom', 'design', 'plan', 'implement', 'implement', 'implement'],
  ...['pr-review', 'pr-remediate', 'pr-review'],
];

async function shipAndMerge({ shipper, steps, prompt }) {
  expect(await shipper.json('ship', 1)).toMatchObject({ status: 'awaiting_answer' });
  expect(await shipper.json('answer', 1, '1. B 2. A')).toMatchObject({ stage: 'ready' });
  expect(await shipper.json('merge', 1)).toMatchObject({ stage: 'merged' });

  expect(steps()).toEqual(STEPS);
  expect(prompt('implement')).toContain('The check `grep -q right export.txt`');
  expect(prompt('pr-remediate')).toMatch(/The design result.*The plan result.*CSV.*needs a fix/s);
}

test('in local mode an issue is merged past a question, a failed check and a finding', async () => {
  const bench = await localPipeline(EVENTFUL);

  await shipAndMerge(bench);

  expect(git(bench.folder, 'diff', '--name-only', 'main~', 'main').split('\n')).toEqual([
    'draft.txt',
    'export.txt',
    'fix-1.txt',
  ]);
});

test('mirrored, the same issue leaves its documents and a merged pull request', async () => {
  const bench = await mirroredPipeline(EVENTFUL);
  const { github, posted } = bench;

  await shipAndMerge(bench);

  expect(await posted(/shipper:status/)).toMatch(
    /The groom result.*The design result.*The plan result/s,
  );
  expect(await posted(/is ready at/)).toContain('@maintainer');
  expect(await posted(/\*\*Merged\.\*\*/)).toContain('Pull request: #2');

  expect(github.pull(2).body).toMatch(
    /## Why\n.*grep -q right export\.txt[^\n]* passed.*The implement result\..*\*\*CSV\*\* \(maintainer\).*runner time.*## Risk/s,
  );
  expect(github.readFile('draft.txt', 'main')).toBe('from before the question\n');
});

test('a check that the agent cannot fix fails the step, whatever it claims', async () => {
  const { shipper, steps, folder } = await localPipeline({
    at: 'planned',
    settings: { checks: ['test ! -e export-1.txt'], maxCheckFixes: 1 },
  });

  const { stdout, exitCode } = await shipper('ship', 1);

  expect(exitCode).toBe(1);
  expect(stdout).toMatch(
    /implement failed.*test ! -e export-1\.txt.*`shipper retry 1` tries again/s,
  );
  expect(steps()).toEqual(['implement', 'implement']);
  expect(git(folder, 'show', `${BRANCH}:export-1.txt`)).toContain('one');
});

test('a step that was sent back reads why', async () => {
  const { shipper, prompt } = await localPipeline({
    at: 'planned',
    steps: {
      implement: () => ({ outcome: 'reject', message: 'The plan names no real file.' }),
      plan: (input, { ask }) => ask(),
    },
  });

  await shipper('ship', 1);

  expect(prompt('plan')).toMatch(/implement step sent it back.*The plan names no real file/s);
});
