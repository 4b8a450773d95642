import { neverReached, runSimulation } from '../../simulation/run.js';
import { SEEDED_BUGS } from '../../simulation/seeded-bugs.js';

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

test.each(Object.entries(SEEDED_BUGS))(
  'the seeded bug %s is caught, and its seed repeats the failure',
  async (bug, { caughtBy }) => {
    const [failure] = (await runSimulation({ bug, schedules: 10_000 })).failures;
    expect(caughtBy).toContain(failure?.invariant);

    const alone = await runSimulation({ bug, schedules: 1, seed: failure.seed });
    expect(alone.failures[0].trace).toBe(failure.trace);
  },
  TIME_LIMIT_MS,
);
