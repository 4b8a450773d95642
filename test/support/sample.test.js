import { someOf } from './sample.js';

const ROWS = ['a', 'b', 'c', 'd', 'e'];

test('each seed takes its own rows, in their order, and between them they take every row', () => {
  const samples = Array.from({ length: 20 }, (_, seed) => someOf(ROWS, 2, `seed ${seed}`));

  for (const sample of samples) expect([sample.length, sample]).toEqual([2, sample.toSorted()]);
  expect(new Set(samples.flat())).toEqual(new Set(ROWS));
  expect(someOf(ROWS, 2, 'seed 0')).toEqual(samples[0]);
  expect(someOf(ROWS, 2, 'all')).toEqual(ROWS);
});
