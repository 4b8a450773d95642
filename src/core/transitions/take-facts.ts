// The reporter's reply to questions of fact. They may have no write access, so it is a quotation:
// it closes each such question once, and is neither a note nor a decision.

import type { IssueRecord } from '../record.js';
import { openQuestions } from '../rounds.js';
import { log, type Moment } from '../transition.js';

/** The whole comment stays in the conversation, which the agent also reads. */
const KEPT_CHARACTERS = 8_000;

/** The numbers of the open questions that this person is asked as the issue's reporter. */
export function factsWantedFrom(record: IssueRecord, login: string): number[] {
  if (login !== record.reporter) return [];

  return openQuestions(record)
    .filter(({ question }) => question.forReporter)
    .map(({ number }) => number);
}

export function takeFacts(
  record: IssueRecord,
  { author, words, numbers }: { author: string; words: string; numbers: number[] },
  moment: Moment,
): void {
  const by = { name: author, origin: 'comment' as const };
  const text = words.slice(0, KEPT_CHARACTERS);
  const { version } = record;

  for (const asked of openQuestions(record).filter(({ number }) => numbers.includes(number))) {
    asked.answer = { text, by, at: moment.now, version, quoted: true };
  }
  log(record, moment, { event: 'reporter_replied', by: author, detail: numbers.join(', ') });
}
