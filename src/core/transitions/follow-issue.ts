// What happens to the issue itself outside Shipper.

import type { Issue } from '../ports/forge.js';
import type { IssueRecord } from '../record.js';
import { isFinal } from '../stages.js';
import { log, type Moment } from '../transition.js';
import { stop } from './control.js';

type IssueState = Pick<Issue, 'title' | 'body' | 'open' | 'updatedAt'>;

export function followIssue(record: IssueRecord, issue: IssueState, moment: Moment): void {
  // Someone who read the issue later has already recorded its state.
  const { seen } = record.cursor;
  if (seen.state && issue.updatedAt < seen.state) return;

  record.title = issue.title;
  record.body = issue.body;

  if (!issue.open && !isFinal(record.stage)) {
    stop(record, 'closing the issue', moment);
    record.closedFrom = record.stage;
    record.stage = 'closed';
  } else if (issue.open && record.stage === 'closed') {
    record.stage = record.closedFrom ?? 'new';
    delete record.closedFrom;
  } else {
    return;
  }

  seen.state = issue.updatedAt;
  log(record, moment, { event: issue.open ? 'reopened' : 'closed' });
}

export function unblock(record: IssueRecord, finished: number[], moment: Moment): void {
  const remaining = record.blockedBy.filter((id) => !finished.includes(id));
  if (remaining.length === record.blockedBy.length) return;

  record.blockedBy = remaining;
  if (remaining.length === 0) log(record, moment, { event: 'unblocked' });
}
