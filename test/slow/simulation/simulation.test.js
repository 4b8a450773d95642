import { neverReached, runSimulation } from '../../simulation/run.js';

const TIME_LIMIT_MS = 15 * 60_000;

test(
  'every invariant holds in 1,000 schedules, which reach every situation',
  async () => {
    const result = await runSimulation({ schedules: 1000, seed: 1001 });

    expect(result.failures).toEqual([]);
    expect(neverReached(result)).toEqual([]);
  },
  TIME_LIMIT_MS,
);
