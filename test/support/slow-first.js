// Jest's order of test files. A new clone has no timings, and Jest would then start with the largest
// files, which leaves a long one to run by itself at the end.

import Sequencer from '@jest/test-sequencer';

/** These take minutes, though many of their files are short. */
const LONGEST =
  /\/slow\/(act|agents|faults|package|release|repositories|simulation|stopping|store)\//;

const rankOf = ({ path }) => (LONGEST.test(path) ? 2 : Number(path.includes('/test/slow/')));

export default class SlowFirst extends Sequencer {
  async sort(tests) {
    return (await super.sort(tests)).toSorted((one, other) => rankOf(other) - rankOf(one));
  }
}
