import { awaitingReply, wordsOnPull } from '../../core/inbox/inbox.js';
import { ask } from '../../core/pipeline/steps.js';
import type { IssueRecord } from '../../core/record/record.js';
import { type Moment, post } from '../../core/record/transition.js';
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

  // Nobody waits for a closed issue's worker, but work that is not on the branch has to be findable.
  if (record.stage === 'closed' && !record.run?.kept) return;

  // Whoever spoke on the pull request is waiting there.
  const [note] = record.run?.step === ask.name ? awaitingReply(record) : [];
  const pull = wordsOnPull(record).length > 0 ? record.pullRequest?.number : note?.pull;
  post(record, moment, { kind: 'comment', text, mention: to ?? record.run?.by.name, pull });
}
