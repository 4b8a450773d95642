// People around a question: maintainers who answer late, and the settings that they chose.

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

  world.ledger.questions.answered(id, number);
  comment(world, id, `${number}. B, since w${world.serial()}`);
}
