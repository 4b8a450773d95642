import { assumptionDueAt } from '../assumptions.js';
import { recommendedAnswer } from '../question.js';
import type { IssueRecord } from '../record.js';
import { openQuestions, standingRound } from '../rounds.js';
import { log, type Moment } from '../transition.js';
import { withdrawAgreement } from './agreement.js';
import { redescribe } from './describe.js';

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
