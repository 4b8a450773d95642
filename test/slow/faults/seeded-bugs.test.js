// Shows that the simulation's invariants can fail: each of these bugs in the source must be caught.

import { runSimulation } from '../../simulation/run.js';
import { SEEDED_BUGS } from '../../simulation/seeded-bugs.js';
import { onlyInFull, someOf } from '../../support/sample.js';

const TIME_LIMIT_MS = 15 * 60_000;

// A rare bug takes up to a thousand schedules to find, so only the whole run looks for those.
const names = Object.keys(SEEDED_BUGS);
const rare = names.filter((name) => SEEDED_BUGS[name].isRare);
const common = names.filter((name) => !rare.includes(name));

test.each([...someOf(common, 2), ...onlyInFull(rare)])(
  'the seeded bug %s is caught, and its seed repeats the failure',
  async (bug) => {
    const [failure] = (await runSimulation({ bug, schedules: 10_000, jobs: 1 })).failures;
    expect(SEEDED_BUGS[bug].caughtBy).toContain(failure?.invariant);

    const alone = await runSimulation({ bug, schedules: 1, seed: failure.seed });
    expect(alone.failures[0].trace).toBe(failure.trace);
  },
  TIME_LIMIT_MS,
);
