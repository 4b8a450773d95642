import { neverReached, runSimulation } from './run.js';

/** A hundred schedules may miss these. The slow suite asks for them too. */
const RARE = [
  'a split',
  'a change that missed the merge',
  'a stacked pull request that follows its base',
  'an overturned assumption',
  'an answer just in time',
  "a reporter's reply",
  'an unblocked issue',
  "a repeated step of Shipper's own",
  'a wait behind a parked issue',
  'a worker lost after it went on',
  'a deleted answer',
  'a conflict with the base',
  'CI that did not start by itself',
  'a `retry` of CI',
  'a token that cannot run CI again',
  'an ejection from the queue',
];

test('every invariant holds in 100 schedules, which reach all but the rarest situations', async () => {
  const result = await runSimulation({ schedules: 100 });

  expect(result.failures).toEqual([]);
  expect(neverReached(result).filter((situation) => !RARE.includes(situation))).toEqual([]);
});

test('a seed gives the same run on any number of threads, and another seed another', async () => {
  const [first, again, other] = await Promise.all([
    runSimulation({ schedules: 10, seed: 500, jobs: 1 }),
    runSimulation({ schedules: 10, seed: 500, jobs: 3 }),
    runSimulation({ schedules: 10, seed: 600, jobs: 1 }),
  ]);

  expect(first.ran).toBe(10);
  expect(again).toEqual(first);
  expect(other.digest).not.toBe(first.digest);
});
