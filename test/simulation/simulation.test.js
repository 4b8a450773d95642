import { neverReached, runSimulation } from './run.js';

/** A hundred schedules may miss these. The slow suite asks for them too. */
const RARE = ['a split', 'an unblocked issue', "a repeated step of Shipper's own"];

test('every invariant holds in 100 schedules, which reach all but the rarest situations', async () => {
  const result = await runSimulation({ schedules: 100 });

  expect(result.failures).toEqual([]);
  expect(neverReached(result).filter((situation) => !RARE.includes(situation))).toEqual([]);
});

test('the same seed gives the same run, and another seed gives another', async () => {
  const [first, again, other] = await Promise.all(
    [500, 500, 600].map((seed) => runSimulation({ schedules: 10, seed })),
  );

  expect(again.digest).toBe(first.digest);
  expect(other.digest).not.toBe(first.digest);
});
