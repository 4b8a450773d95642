import { join } from 'node:path';
import { ProgressFile } from '../../../src/worker/outcome/progress.js';
import { until } from '../../support/scratch.js';
import { ACCEPT, NOW, WAIT, workBench } from '../../support/work-bench.js';

const failing = (cause, more) => ({ report: { outcome: 'fail', cause, message: '529', ...more } });
const OVERLOADED = failing('model_unavailable');

const uses = (inputTokens) => `echo '{"usage":{"inputTokens":${inputTokens},"outputTokens":1}}'`;

const stop = ({ holder }) => ({
  holder: { ...holder, stop: { force: false, by: 'maintainer', at: NOW, version: 11 } },
});

test('an overload is tried again with the same files, and spends no attempt', async () => {
  const script = [
    { shell: `touch "$STATE/begun"; ${uses(10)}`, ...OVERLOADED },
    { shell: `test -e "$STATE/begun"; ${uses(5)}`, report: ACCEPT },
  ];
  const bench = await workBench({ script, settings: { maxAttempts: 1 }, job: { firstRetryMs: 1 } });

  expect(await bench.work()).toMatchObject({
    result: { report: ACCEPT },
    attempts: 1,
    usage: { inputTokens: 15, outputTokens: 2 },
  });
  expect(bench.heard()[1].prompt).toContain('could not be reached for a while');
});

test('an outage ends the hold after five more tries, with no second attempt', async () => {
  const bench = await workBench({ script: [OVERLOADED], job: { firstRetryMs: 1 } });

  expect(await bench.work()).toMatchObject({ result: { cause: 'model_unavailable' }, attempts: 1 });
  expect(bench.heard()).toHaveLength(6);
});

test('a stop ends the wait at once', async () => {
  const lines = [];
  const job = { firstRetryMs: 3_600_000, onProgress: (line) => lines.push(line) };
  const bench = await workBench({ script: [OVERLOADED], job });

  const working = bench.work();
  await until(() => lines.some((line) => line.includes('trying again')));
  await bench.change(stop);

  expect((await working).result).toEqual({ kind: 'stopped' });
  expect(bench.heard()).toHaveLength(1);
});

test.each([
  ['usage_limit', { resetsAt: '2030-01-01T00:00:00.000Z' }],
  ['model_unavailable', { resetsAt: '2030-01-01T00:00:00.000Z' }],
  ['authentication', {}],
])('%s with %j is not tried again', async (cause, more) => {
  const bench = await workBench({ script: [failing(cause, more)] });

  expect((await bench.work()).result).toEqual({ kind: 'failed', cause, message: '529', ...more });
  expect(bench.heard()).toHaveLength(1);
});

test('what a turn has used is on disk while it runs, and counts when it is killed', async () => {
  const bench = await workBench({ script: [{ shell: `${uses(10)}; ${uses(30)}; ${WAIT}` }] });
  const saved = () => ProgressFile.read(join(bench.job.scratchDir, 'progress.json'));

  const working = bench.work();
  await until(() => saved()?.usage.inputTokens === 30);
  await bench.change(stop);

  expect(await working).toMatchObject({ result: { kind: 'stopped' }, usage: { inputTokens: 30 } });
});
