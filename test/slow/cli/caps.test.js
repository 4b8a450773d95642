import { withForgedWorker } from '../../support/forged-worker.js';
import { QUESTIONS } from '../../support/agent.js';
import { localPipeline } from '../../support/pipeline.js';

test('the cap on steps pauses ship, and resume allows as many again', async () => {
  const { shipper, steps } = await localPipeline({
    at: 'groomed',
    settings: { caps: { stepsPerShip: 1 } },
  });

  const { stdout, exitCode } = await shipper('ship', 1);
  expect(exitCode).toBe(0);
  expect(stdout).toContain('Paused before plan.');
  expect(stdout).toContain('`caps.stepsPerShip`: `shipper resume 1` lets the work continue.');

  expect(await shipper.json('resume', 1)).toMatchObject({ pause: { cap: 'stepsPerShip' } });
  expect(steps()).toEqual(['design', 'plan']);
});

test('the cap on spend holds the next step back, and the status shows the spend', async () => {
  const bench = withForgedWorker(await localPipeline({ settings: { caps: { spendUsd: 2 } } }));
  await bench.command('ship');
  await bench.finish({}, { usage: { usd: 2.5, inputTokens: 30_000, outputTokens: 2000 } });

  const { stdout } = await bench.shipper('status', 1);
  expect(stdout).toContain('`caps.spendUsd`');
  expect(stdout).toContain('Spend: $2.50 · 32k tokens · 1 s of runner time');
  await expect(bench.command('advance')).rejects.toThrow('`/shipper resume`');

  expect(await bench.command('resume')).toMatchObject({
    run: { step: 'design', status: 'running' },
    spend: { usd: 2.5 },
  });
});

test('past the cap on question rounds an answer is kept, and its worker waits', async () => {
  const settings = { caps: { questionRounds: 1 } };
  const bench = withForgedWorker(await localPipeline({ settings }));
  const ask = { outcome: 'ask', batches: [[QUESTIONS[0]]] };

  await bench.command('groom');
  await bench.finish(ask);
  expect(await bench.say('1. A')).toMatchObject({ run: { status: 'running' } });
  await bench.finish(ask);

  expect(await bench.shipper.json('answer', 1, '2. B')).toMatchObject({
    status: 'queued',
    pause: { cap: 'questionRounds' },
  });
  expect(await bench.command('resume')).toMatchObject({ run: { status: 'running' } });
});
