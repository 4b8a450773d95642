// Verification inside a step that writes code: what the agent hears, and what the outcome has.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, scratchRepository } from '../../support/scratch.js';
import { ACCEPT, SECRET, workBench } from '../../support/work-bench.js';
import { sandboxBench } from '../sandbox/bench.js';
import { BREAK, FIX, FIXED, math, PROJECT, RED, tests } from './project.js';

const CHECK = 'node --test test/*.test.js';

function write(files) {
  return Object.entries(files)
    .map(([path, text]) => `mkdir -p $(dirname ${path}); cat > ${path} <<'END'\n${text}\nEND`)
    .join('\n');
}

function implement(script, { files, settings, ...more } = {}) {
  return workBench({
    step: 'implement',
    checkout: scratchRepository({ ...PROJECT, ...files }),
    script: script.map(({ report, ...turn }) => ({ ...turn, report: { ...ACCEPT, ...report } })),
    settings: { checks: [CHECK], ...settings },
    ...more,
  });
}

const remarksOf = (bench) => bench.heard().map(({ prompt }) => prompt.split('# From Shipper')[1]);

test('in the sandbox, a fix with its test is verified in one turn', async () => {
  const bench = await sandboxBench({
    step: 'implement',
    checkout: scratchRepository(PROJECT),
    agent: `${write(FIX)}\necho '${JSON.stringify(ACCEPT)}'`,
    settings: { checks: [CHECK] },
  });
  const { work, verification } = await bench.work();

  expect(verification).toMatchObject({
    revision: work.head,
    base: bench.holder.revision,
    verdict: 'verified',
    shownBy: [{ name: 'negates', file: 'test/abs.test.js', failure: '-2 == 2' }],
  });
});

test('the agent hears once of a miss, and what remains is stated', async () => {
  const bench = await implement([{ shell: write({ 'src/math.js': math({ abs: FIXED }) }) }]);
  const { result, verification } = await bench.work();

  expect(result.kind).toBe('report');
  expect(verification.reason).toBe('no_new_test');
  expect(bench.heard()[0].prompt).toContain('# What Shipper measures');
  expect(remarksOf(bench)).toEqual([undefined, expect.stringContaining('no test was added')]);
});

test('the agent is asked for the reason of each altered test, and the commit is not run again', async () => {
  const tally = join(scratchFolder(), 'tally');
  const change = { ...BREAK, 'test/add.test.js': tests(`test('adds', () => {});`) };
  const alteredTests = [{ name: 'adds', reason: `It multiplies now. ${SECRET}` }];

  const bench = await implement(
    [{ shell: write(change) }, { shell: `: > ${tally}`, report: { alteredTests } }],
    { settings: { checks: [`echo ran >> ${tally}; ${CHECK}`] } },
  );
  const { verification } = await bench.work();

  expect(remarksOf(bench)[1]).toMatch(/`alteredTests`[^]*`adds zero` fails on the new code/);
  expect(verification.altered.map(({ reason }) => reason)).toEqual([
    'It multiplies now. [redacted]',
    undefined,
  ]);
  expect(readFileSync(tally, 'utf8')).toBe('');
});

test('a failure comes with its new tests, its whole output, and the files that git ignores', async () => {
  const change = {
    'src/math.js': math({ abs: `require('./lib/abs.js')(n)` }),
    'src/lib/abs.js': '',
  };
  const bench = await implement([{ shell: write(change) }], {
    files: { '.gitignore': 'lib/\n', 'test/red.test.js': tests(RED) },
    settings: { checks: [`${CHECK} || { seq 5000; exit 1; }`], maxCheckFixes: 1 },
  });
  const { result, verification } = await bench.work();

  const [, remark] = remarksOf(bench);
  const [, file] = /The whole output is in (\S+)\./.exec(remark);

  expect(remark).toContain('These tests fail, and did not before: `keeps a positive`.');
  expect(remark).toContain('not in your commit: `src/lib/`');
  expect(readFileSync(file, 'utf8')).toMatch(/Cannot find module[^]*\n5000\n/);
  expect(result.cause).toBe('checks_failed');
  expect(verification.checks[0].result).toBe('failed');
});

test('the agent hears of an ignored file that it uses, even if no check misses it', async () => {
  const change = { 'report.js': `require('./lib/rows.js');`, 'lib/rows.js': '', 'run.log': '' };
  const bench = await implement([{ shell: write(change) }], {
    files: { '.gitignore': 'lib/\n*.log\n' },
    settings: { checks: [] },
  });
  await bench.work();

  expect(remarksOf(bench)[1]).toContain('not in your commit: `lib/rows.js`.');
});

test("the agent's own install is put back before it goes on", async () => {
  const link = join(scratchFolder(), 'installed');
  const settings = { installCommand: `ln -sfn "$PWD" ${link}`, checks: ['! ls bug'] };

  const bench = await implement([{ shell: 'touch bug' }, { shell: `mv ${link}/bug fix` }], {
    settings,
  });
  const { verification } = await bench.work();

  expect(verification.checks[0].result).toBe('passed');
  expect(verification.changed.paths).toEqual(['fix']);
});

test('a demo runs on both sides without secrets, and only real pictures are kept', async () => {
  const command = [
    `node -p "require('./src/math.js').abs(-2)"; echo "key=$DEPLOY_KEY"; cat secret.txt`,
    `printf '\\211PNG\\r\\n\\032\\n' | cat - src/math.js > "$SHIPPER_PICTURES/page.png"`,
    'echo "<svg/>" > "$SHIPPER_PICTURES/fake.png"; ln -s page.png "$SHIPPER_PICTURES/link.png"',
  ].join('\n');

  const bench = await implement(
    [{ shell: write(FIX), report: { demos: [{ title: 'Abs', command }] } }],
    {
      files: { 'secret.txt': SECRET },
      settings: { checks: [], agentEnv: ['DEPLOY_KEY'] },
    },
  );
  bench.job.env.DEPLOY_KEY = 'a-deploy-key-0123456789';

  const [{ before, after }] = (await bench.work()).verification.demos;
  const pictures = JSON.parse(bench.read('outcome/pictures.json'));

  expect([before.output, after.output]).toEqual(['-2\nkey=\n[redacted]', '2\nkey=\n[redacted]']);
  expect(after.pictures.map(({ name }) => name)).toEqual(['page.png']);
  expect(Object.keys(pictures)).toEqual([before.pictures[0].file, after.pictures[0].file]);
});
