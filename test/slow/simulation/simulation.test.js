import { neverReached, runSimulation } from '../../simulation/run.js';
import { SEEDED_BUGS } from '../../simulation/seeded-bugs.js';

const TIME_LIMIT_MS = 15 * 60_000;

/**
 * Few schedules show these bugs, so the search starts at a seed that did. A change to the source can
 * move it, which only makes the search longer. `npm run simulate -- --bug <name>` finds the new one.
 */
const LAST_SEEN_AT = {
  'settle-ignores-nonce': 1424,
  'earlier-receipt-trusted': 242,
  'late-note-undoes-steps': 134,
  'rerun-job-works-again': 209,
};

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
    const seed = LAST_SEEN_AT[bug] ?? 1;
    const [failure] = (await runSimulation({ bug, seed, schedules: 10_000, jobs: 1 })).failures;
    expect(caughtBy).toContain(failure?.invariant);

    const alone = await runSimulation({ bug, schedules: 1, seed: failure.seed });
    expect(alone.failures[0].trace).toBe(failure.trace);
  },
  TIME_LIMIT_MS,
);
