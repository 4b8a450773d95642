// Some tables of tests are too slow for every change, so each version of the source gets another part of them.

import { createHash } from 'node:crypto';
import { sourceDigest } from '../../scripts/source-digest.js';

/** `all`, or any text as a seed. */
export const SAMPLE = process.env.TEST_SAMPLE || sourceDigest().slice(0, 7);

export function shuffle(items, seed) {
  const rankOf = (each) =>
    createHash('sha256')
      .update(JSON.stringify([seed, each]))
      .digest('hex');
  return items.toSorted((one, other) => rankOf(one).localeCompare(rankOf(other)));
}

/** This run's share of a table. Rows are picked by their place, since what they hold can differ from run to run. */
export function someOf(rows, count, seed = SAMPLE) {
  if (seed === 'all') return rows;

  const picked = shuffle([...rows.keys()], seed).slice(0, count);
  return rows.filter((_, place) => picked.includes(place));
}

/** Rows that no sample has. */
export function onlyInFull(rows) {
  return SAMPLE === 'all' ? rows : [];
}

/** A long test of a rare case, which one sample in three has. */
export function testInSome(name, ...rest) {
  const isPicked = someOf([true, false, false], 1, SAMPLE === 'all' ? SAMPLE : SAMPLE + name)[0];
  (isPicked ? test : test.skip)(name, ...rest);
}

/** A test that no sample has. */
export function testInFull(...args) {
  (SAMPLE === 'all' ? test : test.skip)(...args);
}
