// An assumption is a provisional answer: the recommendation, taken because nobody replied in time.

import { decisionId } from './decisions.js';
import { recommendedAnswer, type AskedQuestion } from './question.js';
import type { IssueRecord } from './record.js';
import { hasUnreadNote, openQuestions, standingRound } from './rounds.js';
import { isFinal } from './stages.js';

export function isAssumable({ split }: IssueRecord, { number, question }: AskedQuestion): boolean {
  const mustWait = number === split?.question || question.forReporter;
  return !mustWait && recommendedAnswer(question) !== undefined;
}

/** Nothing is assumed while the work would have to wait even so. */
export function assumptionDueAt(record: IssueRecord): string | undefined {
  const { run, pause } = record;
  const open = openQuestions(record);
  if (run?.status !== 'awaiting_answer' || pause || hasUnreadNote(record)) return undefined;

  const canGoOn = open.length > 0 && open.every((asked) => isAssumable(record, asked));
  return canGoOn ? standingRound(record)?.assumeAt : undefined;
}

/** Those that nobody has answered since, by their number or in a note. */
export function assumptionsOf({ id, rounds, noted }: IssueRecord): AskedQuestion[] {
  const isOverturned = (number: number) =>
    noted.some(({ supersedes }) => supersedes === decisionId(id, number));

  return rounds
    .flatMap(({ questions }) => questions)
    .filter(({ number, answer }) => answer?.assumed && !isOverturned(number));
}

export function canOverturn(record: IssueRecord): boolean {
  return !isFinal(record.stage) && assumptionsOf(record).length > 0;
}

/** Some of the work was done on an assumption, whatever has become of that since. */
export function hasAssumed({ rounds }: IssueRecord): boolean {
  return rounds.some(({ questions }) =>
    questions.some(({ answer }) => answer?.assumed ?? answer?.late),
  );
}
