// Jest's order of test files. A new clone has no timings, and Jest would then start with the largest
// files, which leaves a long one to run by itself at the end.

import Sequencer from '@jest/test-sequencer';

const isSlow = ({ context }) => context.config.displayName.name === 'slow';

export default class SlowFirst extends Sequencer {
  async sort(tests) {
    return (await super.sort(tests)).toSorted((one, other) => isSlow(other) - isSlow(one));
  }
}
