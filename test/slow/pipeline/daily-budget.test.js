import { hoursAfter } from '../../../src/core/record/transition.js';
import { localPipeline } from '../../support/pipeline.js';
import { until } from '../../support/scratch.js';

test('on this machine, a step that waits for the daily budget starts with no further command', async () => {
  const bench = await localPipeline({ settings: { caps: { dailySpendUsd: 5 } } });
  const spentAt = (at) => {
    const spent = { usd: 5, inputTokens: 0, outputTokens: 0, seconds: 1, result: 'accept', at };
    const place = { runner: 'local', host: 'here', pid: 1, started: '' };
    return [{ nonce: 'earlier', place, step: 'groom', startedAt: at, spent }];
  };

  // Its day is nearly over, which is as much as a test can wait for.
  const end = Date.now() + 8000;
  await bench.seed(2, { workers: spentAt(hoursAfter(new Date(end).toISOString(), -24)) });
  await bench.shipper('groom', 1);

  await until(() => bench.record().stage === 'groomed');
  expect(Date.parse(bench.record().workers[0].startedAt)).toBeGreaterThanOrEqual(end);
});
