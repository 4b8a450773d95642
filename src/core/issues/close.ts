// Shipper closes an issue only because a person has said so.

import { refuseOversized } from '../inbox/receive.js';
import { refuseFinal } from '../pipeline/stages.js';
import type { Closing } from '../projection/outbox.js';
import { setPullAside } from '../pulls/observe.js';
import type { IssueRecord } from '../record/record.js';
import { type Moment, post } from '../record/transition.js';
import { Refusal } from '../refusal.js';
import type { Proposed } from './ending.js';
import { closeRecord } from './follow-issue.js';

type Order = Partial<Proposed> & { by: string };

/** Stops the work, and keeps the branch. `reply` is posted for the reporter. */
export function closeIssue(record: IssueRecord, order: Order, moment: Moment): void {
  const { by, verdict, see, reply = '' } = order;
  refuseClosing(record, reply);

  const words = record.github === undefined && reply.trim() ? reply : undefined;

  record.enrolledAt ??= moment.now;
  closeOwnPull(record, moment);
  closeRecord(record, by, moment, { by, verdict, see, words });

  const mention = record.reporter === by ? undefined : record.reporter;
  if (reply.trim()) post(record, moment, { kind: 'comment', text: reply, mention });

  // To close a revert is to call it off, which leaves the issue as it was.
  if (!record.reverting) post(record, moment, { kind: 'close-issue', closing: closingFor(order) });
}

function refuseClosing(record: IssueRecord, reply: string): void {
  refuseFinal(record);
  refuseOversized(reply, 'reply');
  if (!record.contribution) return;

  throw new Refusal(
    'unsupported',
    `Shipper did not open pull request #${record.id}, and never closes it, so nothing was done. ` +
      'Close it on GitHub. `/shipper stop` ends only the work on it.',
  );
}

function closeOwnPull(record: IssueRecord, moment: Moment): void {
  const pull = record.pullRequest?.number;
  if (!pull) return;

  post(record, moment, { kind: 'close-pull', pull });
  setPullAside(record);
}

function closingFor({ verdict, see }: Order): Closing {
  if (verdict === 'duplicate' && see !== undefined) return { reason: 'duplicate', of: see };
  return { reason: verdict === 'already_fixed' ? 'completed' : 'not_planned' };
}
