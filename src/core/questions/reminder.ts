// One reminder for a round that nobody answers. Only the sweep sends it, once it has read the
// comments, so that it never comes as the response to a person's own command.

import type { IssueRecord } from '../record/record.js';
import { hoursAfter, log, type Moment, post } from '../record/transition.js';
import { factsWantedFrom } from './reporter.js';
import { openQuestions, standingRound } from './rounds.js';

export function needsReminder(record: IssueRecord, { now, rules }: Moment): boolean {
  const { run, pause, github } = record;
  const round = standingRound(record);
  const hours = rules.questions.remindAfterHours;

  if (!round || round.reminded || hours === 0 || pause || github === undefined) return false;
  return run?.status === 'awaiting_answer' && hoursAfter(round.askedAt, hours) <= now;
}

export function remind(record: IssueRecord, moment: Moment): void {
  const round = standingRound(record);
  if (!round || !needsReminder(record, moment)) return;

  const open = openQuestions(record).map(({ number }) => number);
  const what =
    round.own === 'approval'
      ? 'your approval'
      : `an answer to ${open.length === 1 ? 'question' : 'questions'} ${open.join(', ')}`;
  const inPlace = factsWantedFrom(record, record.reporter ?? '').map(
    (number) => `You can answer ${number} in place of the reporter, or reply \`${number}. skip\`.`,
  );
  const text = [
    `I am still waiting for ${what}, above.`,
    ...inPlace,
    'This is my only reminder.',
  ].join(' ');

  round.reminded = true;
  post(record, moment, { kind: 'comment', text, mention: round.asked, pull: round.pull });
  log(record, moment, { event: 'reminded', detail: open.join(', ') });
}
