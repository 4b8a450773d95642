import type { IssueRecord } from '../record/record.js';
import { hoursAfter, log, type Moment } from '../record/transition.js';
import { setState, withdrawQuestions } from '../runs/queue.js';
import type { Run } from '../runs/run.js';
import { type Question, recommendedAnswer, type Round } from './question.js';
import { sessionOf } from './rounds.js';

type Asking = Pick<Round, 'asked' | 'pull' | 'message' | 'own' | 'result' | 'ending'> & {
  batches: Question[][];
};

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
  const mayAssume = hours !== undefined && !asking.own && batches.flat().some(recommendedAnswer);

  withdrawQuestions(record);
  record.rounds.push({
    session: sessionOf(record)?.id ?? '',
    step: run.step,
    askedAt: moment.now,
    version: record.version,
    ...(mayAssume && { assumeAt: hoursAfter(moment.now, hours) }),
    ...asking,
    questions,
  });

  setState(record, { status: 'awaiting_answer' }, moment);
  log(record, moment, { event: 'asked', detail: numbers.join(', ') });
  return numbers;
}
