// A maintainer who wants the issue merged, and does what its status asks for.

import { adviceOf } from '../../../src/core/pipeline/advice.js';
import { isAtRest, statusOf } from '../../../src/core/pipeline/status.js';
import { canOverturn } from '../../../src/core/questions/assumptions.js';
import { openQuestions, standingRound } from '../../../src/core/questions/rounds.js';
import { modelWait } from '../../../src/core/runs/run.js';
import { answerLate, replyAsReporter } from './questions.js';
import { answer, command, comment } from './surfaces.js';

export function guide(world, id) {
  const record = world.remote.record(id);
  const order = (verb, details) => command(world, id, { verb, ...details });

  if (!record) return order('ship');
  if (world.isStormy && canOverturn(record) && world.random.chance(0.4)) {
    return answerLate(world, id);
  }
  if (!isAtRest(record)) return;
  if (record.holder) return order('unlock', { abandon: true });
  if (record.stage === 'merged') return;
  if (record.stage === 'closed') return setOpen(world, id, true);
  if (record.pause) return order('resume');
  if (modelWait(record.run)) return;

  const status = statusOf(record);
  if (status === 'awaiting_answer') return answerOpen(world, record);
  if (status === 'blocked') return closeReopenedBlockers(world, record);
  if (status === 'awaiting_checks') return;
  order(adviceOf(record).commands[0]);
}

export function setOpen(world, id, open) {
  world.log('maintainer', `${open ? 'reopens' : 'closes'} #${id}`);
  world.issues.update(id, { open });
  world.actions.emit(id);
}

/** Shipper has no more to do for one that was reopened after its merge, so a person closes it. */
function closeReopenedBlockers(world, { id, blockedBy }) {
  const isReopened = (blocker) =>
    world.remote.record(blocker)?.stage === 'merged' && world.issues.get(blocker).open;

  for (const blocker of blockedBy.filter(isReopened)) {
    setOpen(world, blocker, false);
    command(world, id, { verb: 'sync' });
  }
}

function answerOpen(world, record) {
  const numbers = openQuestions(record).map(({ number }) => number);
  if (numbers.includes(record.split?.question)) {
    return comment(world, record.id, `${numbers[0]}. A`);
  }

  const wantsFacts = openQuestions(record).some(({ question }) => question.forReporter);
  if (wantsFacts && world.isStormy && world.random.chance(0.7)) {
    return replyAsReporter(world, record.id);
  }

  if (standingRound(record).own && !(world.isStormy && world.random.chance(0.2))) {
    return comment(world, record.id, `${numbers[0]}. yes`);
  }

  answer(world, record.id, world.isStormy && world.random.chance(0.3) ? [numbers[0]] : numbers);
}
