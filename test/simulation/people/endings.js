// People who end an issue in other ways than a merge, or come back to it after one.

import { comment, command } from './surfaces.js';

/** Only the first two close it. */
const REPLIES = ['yes', 'A', 'no', 'ship it', 'yes, unless it is about CSV'];

export const ENDING_DEEDS = {
  close(world, id) {
    world.ledger.endings.giveWord(id);
    command(world, id, { verb: 'close' });
  },

  revert: (world, id) => command(world, id, { verb: 'revert' }),

  /** Someone opens a pull request that would close the issue, or gives theirs up. */
  rival(world, id) {
    const { issues } = world;
    const rival = issues.all().find(({ closes, open }) => closes === id && open);
    if (rival) return giveUp(world, rival);

    const { number } = issues.open({ title: 'A flag', author: 'contributor', isPullRequest: true });
    world.log('contributor', `opens #${number}, which would close #${id}`);
    // It has no commits, so it is a draft, which no standing order reviews.
    issues.update(number, { closes: id, draft: true });
  },
};

export function giveUp({ issues, actions }, { number, closes }) {
  issues.update(number, { open: false });
  actions.emit(closes);
}

export function decideOnEnding(world, id, { number }) {
  const reply = world.isStormy ? world.random.pick(REPLIES) : 'no';

  if (REPLIES.indexOf(reply) < 2) world.ledger.endings.giveWord(id);
  comment(world, id, `${number}. ${reply}`);
}
