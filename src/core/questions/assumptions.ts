// An assumption is a provisional answer: the recommendation, taken because nobody replied in time.

import { hasUnreadNote } from '../inbox/inbox.js';
import { isFinal } from '../pipeline/stages.js';
import { redescribe } from '../pulls/description.js';
import { withdrawAgreement } from '../pulls/facts.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment } from '../record/transition.js';
import { decisionId } from './decisions.js';
import { type AskedQuestion, recommendedAnswer } from './question.js';
import { openQuestions, roundsOfPass, standingRound } from './rounds.js';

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
export function assumptionsOf(record: IssueRecord): AskedQuestion[] {
  const { id, noted } = record;
  const isOverturned = (number: number) =>
    noted.some(({ supersedes }) => supersedes === decisionId(id, number));

  return roundsOfPass(record)
    .flatMap(({ questions }) => questions)
    .filter(({ number, answer }) => answer?.assumed && !isOverturned(number));
}

export function canOverturn(record: IssueRecord): boolean {
  return !isFinal(record.stage) && assumptionsOf(record).length > 0;
}

/** Some of the work was done on an assumption, whatever has become of that since. */
export function hasAssumed(record: IssueRecord): boolean {
  return roundsOfPass(record).some(({ questions }) =>
    questions.some(({ answer }) => answer?.assumed ?? answer?.late),
  );
}

/** Takes the recommendation for each open question, if the time for that has come. */
export function assume(record: IssueRecord, moment: Moment): void {
  const { now: at, rules } = moment;
  const time = assumptionDueAt(record);
  if (!time || Date.parse(time) > Date.parse(at)) return;

  // The setting has been taken out since the questions were asked.
  if (rules.questions.assumeAfterHours === undefined) {
    delete standingRound(record)?.assumeAt;
    return;
  }

  const open = openQuestions(record);
  const by = { name: 'Shipper', origin: 'event' as const };
  const { version } = record;

  for (const asked of open) {
    asked.answer = { ...recommendedAnswer(asked.question), by, at, version, assumed: true };
  }

  log(record, moment, { event: 'assumed', detail: open.map(({ number }) => number).join(', ') });
  withdrawAgreement(record, 'an answer has been assumed since', moment);
  redescribe(record, moment);
}
