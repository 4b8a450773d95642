// An answer to a question whose assumption the work has gone on from. It is a decision like any
// other, and if it differs it is also a change of mind, which travels as a note.

import type { Actor } from '../actor.js';
import { LIMITS } from '../limits.js';
import { answerText, type Answer, type AskedQuestion } from '../question.js';
import type { IssueRecord } from '../record.js';
import { standingRound } from '../rounds.js';
import type { Moment } from '../transition.js';
import { redescribe } from './describe.js';

export interface ChangeOfMind {
  text: string;
  /** An earlier step has built on the assumption. */
  wantsChange: boolean;
}

/** Stores them, and gives the note that tells an agent of those that differ. */
export function answerLate(
  record: IssueRecord,
  answers: { asked: AskedQuestion; given: Answer }[],
  by: Actor,
  moment: Moment,
): ChangeOfMind | undefined {
  const changes: string[] = [];

  for (const { asked, given } of answers) {
    const { number, question, answer: assumed } = asked;
    if (!assumed || given.skip) continue;

    // With the old version it counts as read, so that only a difference takes an agent's turn.
    asked.answer = { ...given, by, at: moment.now, version: assumed.version, late: true };

    const [before, now] = [answerText(assumed) ?? '', answerText(given) ?? ''];
    if (before === now) continue;

    changes.push(
      `For question ${number} (${question.header}), "${before}" was assumed. Change whatever ` +
        `does not fit my answer:\n\n${now}`,
    );
  }
  redescribe(record, moment);

  const isOwnStep = answers.every(({ asked }) => standingRound(record)?.questions.includes(asked));
  const text = changes.join('\n\n').slice(0, LIMITS.replyCharacters);
  return text ? { text, wantsChange: !isOwnStep } : undefined;
}
