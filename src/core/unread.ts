// Which of people's words no agent has dealt with yet.

import type { Feedback } from './pull-request.js';
import type { Note } from './question.js';
import type { IssueRecord } from './record.js';
import { hasUnreadNote } from './rounds.js';

export function isFromPerson({ source }: Pick<Feedback, 'source'>): boolean {
  return source === 'review' || source === 'comment' || source === 'note';
}

export function notesAwaitingReply({ notes }: IssueRecord): Note[] {
  return notes.filter(({ wants }) => wants);
}

/** Nothing is merged while this is true. */
export function hasUnreadWords(record: IssueRecord): boolean {
  const feedback = record.pullRequest?.feedback ?? [];
  return (
    feedback.some(isFromPerson) || hasUnreadNote(record) || notesAwaitingReply(record).length > 0
  );
}

/** What people said on the pull request that the step under way is dealing with. */
export function wordsOnPull({ pullRequest: pull }: IssueRecord, claimedAt = Infinity): Feedback[] {
  return (pull?.feedback ?? []).filter(
    ({ source, version }) => (source === 'review' || source === 'comment') && version <= claimedAt,
  );
}
