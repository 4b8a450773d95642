import { recommendedAnswer, type Question, type Round } from '../question.js';
import type { IssueRecord } from '../record.js';
import type { Run } from '../run.js';
import { hoursAfter, log, type Moment } from '../transition.js';
import { setStatus, withdrawQuestions } from './queue.js';

type Asking = Pick<Round, 'asked' | 'pull' | 'message' | 'gate'> & { batches: Question[][] };

/** Puts these questions in the place of any that are open, and gives their numbers. */
export function openRound(
  record: IssueRecord,
  run: Run,
  { batches, ...asking }: Asking,
  moment: Moment,
): number[] {
  const earlier = record.rounds.flatMap((round) => round.questions).length;
  const questions = batches
    .filter((batch) => batch.length > 0)
    .flatMap((each, batch) => each.map((question) => ({ batch, question })))
    .map((entry, index) => ({ number: earlier + index + 1, ...entry }));
  const numbers = questions.map(({ number }) => number);

  const hours = moment.rules.questions.assumeAfterHours;
  const mayAssume = hours !== undefined && batches.flat().some(recommendedAnswer);

  withdrawQuestions(record);
  record.rounds.push({
    session: record.session?.id ?? '',
    step: run.step,
    askedAt: moment.now,
    ...(mayAssume && { assumeAt: hoursAfter(moment.now, hours) }),
    ...asking,
    questions,
  });

  setStatus(run, 'awaiting_answer', moment);
  log(record, moment, { event: 'asked', detail: numbers.join(', ') });
  return numbers;
}
