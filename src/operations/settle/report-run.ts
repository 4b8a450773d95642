import type { IssueRecord } from '../../core/record.js';
import { post, type Moment } from '../../core/transition.js';
import { notesAwaitingReply, wordsOnPull } from '../../core/unread.js';
import { runReport } from '../../text/run-report.js';
import type { Context } from '../context.js';

/** Part of the write that ends a run: tells the person who is waiting, unless it succeeded. */
export function reportRun(
  context: Context,
  record: IssueRecord,
  moment: Moment,
  to?: string,
): void {
  const text = runReport(record, context.settings.remote);
  if (!text) return;

  // Whoever spoke on the pull request is waiting there.
  const [note] = record.aside ? notesAwaitingReply(record) : [];
  const pull = wordsOnPull(record).length > 0 ? record.pullRequest?.number : note?.spokenAt?.pull;
  post(record, moment, { kind: 'comment', text, mention: to ?? record.run?.by.name, pull });
}
