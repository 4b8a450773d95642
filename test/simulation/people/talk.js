// What people and bots say on a pull request.

import { SECOND } from '../timeline.js';
import { request as wordsOfRequest } from './surfaces.js';

export const REVIEW_BOT = 'lint-bot[bot]';
const CHAT_BOT = 'chat-bot[bot]';

/** On Shipper's own pull request, the agent must read these words before a merge. */
function request(world, pull) {
  const words = wordsOfRequest(world);

  world.ledger.goals.spoken(pull.issue);
  if (!pull.isContribution) world.ledger.conversation.spoken(pull, words.match(/w\d+/)[0]);
  return words;
}

function comment(world, pull, author, body) {
  world.log(author, `comments on #${pull.number}: ${body}`);
  world.issues.comment(pull.number, author, body);
  world.actions.emit(pull.issue);
}

function review(world, pull, written) {
  world.log(written.author, `reviews #${pull.number}: ${written.body ?? written.inline}`);
  world.pulls.review(pull, written);
  world.actions.emit(pull.issue);
}

export const TALK = {
  remark: (world, pull) => comment(world, pull, 'reviewer', request(world, pull)),
  thank: (world, pull) => comment(world, pull, 'maintainer', 'Thanks, looks good!'),
  heckle: (world, pull) => comment(world, pull, 'outsider', 'Please rewrite all of it.'),

  review(world, pull) {
    const state = world.random.pick(['commented', 'changes_requested', 'approved']);
    review(world, pull, { author: 'reviewer', state, body: request(world, pull) });
  },

  commentOnLine(world, pull) {
    const thread = world.random.pick([undefined, ...pull.threads]);
    review(world, pull, { author: 'reviewer', inline: request(world, pull), thread });
  },
};

/** These bots never tire, not even once the faults have ended. Only Shipper can end the exchange. */
export const BOTS = {
  afterPush: (world, pull) =>
    later(world, pull, () => review(world, pull, { author: REVIEW_BOT, inline: 'A nit.' })),

  afterReply: (world, pull, thread) =>
    later(world, pull, () => {
      if (thread) review(world, pull, { author: REVIEW_BOT, inline: 'Are you sure?', thread });
      else comment(world, pull, CHAT_BOT, '@shipper Could you improve it further?');
    }),
};

function later(world, pull, say) {
  if (!world.hasReviewBots || pull.isContribution) return;

  void world.begin(async () => {
    await world.time.sleep(world.random.between(2, 60) * SECOND);
    if (pull.state === 'open') say();
  });
}
