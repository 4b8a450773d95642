// The reporter's reply to questions of fact. They may have no write access, so it is a quotation:
// it closes each such question once, and is neither a note nor a decision.

import type { SpokenAt } from '../inbox/entry.js';
import type { Issue } from '../ports/snapshot.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment } from '../record/transition.js';
import { openQuestions } from './rounds.js';

/** The whole comment stays in the conversation, which the agent also reads. */
const KEPT_CHARACTERS = 8_000;

/** Who can be asked for facts about an issue. A bot cannot reply, and a pull request has none. */
export function reporterOf({ author, isPullRequest }: Partial<Issue>) {
  return isPullRequest || author === 'ghost' || author?.endsWith('[bot]') ? undefined : author;
}

/** The numbers of the open questions that this person is asked as the issue's reporter. */
export function factsWantedFrom(record: IssueRecord, login: string): number[] {
  if (login !== record.reporter) return [];

  return openQuestions(record)
    .filter(({ question }) => question.forReporter)
    .map(({ number }) => number);
}

export function applyFacts(
  record: IssueRecord,
  {
    author,
    words,
    numbers,
    ...where
  }: SpokenAt & { author: string; words: string; numbers: number[] },
  moment: Moment,
): void {
  const by = { name: author, origin: 'comment' as const };
  const text = words.slice(0, KEPT_CHARACTERS);
  const { version } = record;

  for (const asked of openQuestions(record).filter(({ number }) => numbers.includes(number))) {
    asked.answer = { text, by, at: moment.now, version, quoted: true, ...where };
  }
  log(record, moment, { event: 'reporter_replied', by: author, detail: numbers.join(', ') });
}
