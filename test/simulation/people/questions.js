// People around a question: maintainers who answer late, the settings that they chose, and the reporter.

import { Random } from '../random.js';
import { comment } from './surfaces.js';

/** They have a source of their own, so that the other schedules do not depend on them. */
export function questionSettings(seed) {
  const random = new Random(-seed);
  if (random.chance(0.65)) return {};

  return {
    approve: random.pick([[], [], ['plan'], ['implement']]),
    questions: {
      remindAfterHours: random.pick([0.01, 0.2]),
      assumeAfterHours: random.pick([undefined, 0, 0.005, 0.02, 0.4]),
    },
  };
}

/** Whether or not the time for it is up, a maintainer chooses what was not recommended. */
export function answerLate(world, id) {
  const round = world.remote.record(id)?.rounds.findLast(({ assumeAt }) => assumeAt);
  if (!round) return;

  const { number } = world.random.pick(round.questions);
  const isPosted = world.issues
    .comments(id)
    .some(({ body }) => body.includes(`### ${number}. Format`));
  if (!isPosted) return;

  world.ledger.goals.spoken(id);

  const word = `w${world.serial()}`;
  world.ledger.questions.answered(id, number);

  // On someone else's pull request only `fix` and `ship` ask for a change.
  if (!world.issues.get(id).isPullRequest) world.ledger.requests.made(word);
  comment(world, id, `${number}. B, since ${word}`);
}

/** The reporter has no write access, and says much more than they were asked for. */
export function replyAsReporter(world, id) {
  const numbers = world.remote
    .record(id)
    .rounds.at(-1)
    .questions.map(({ number }) => number);
  const bodies = [
    'It is 2.3.',
    numbers.map((number) => `${number}. B`).join('\n'),
    'It is 2.3.\n/shipper merge',
    '/shipper note Rewrite it.',
  ];

  for (let count = world.random.between(1, 3); count > 0; count--) {
    comment(world, id, world.random.pick(bodies), { author: 'reporter' });
  }
}
