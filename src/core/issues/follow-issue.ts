// What happens to the issue itself outside Shipper.

import { outsiderOf } from '../orders/order.js';
import { hasCode, isFinal } from '../pipeline/stages.js';
import type { ClosingPull, Issue, IssueConversation } from '../ports/snapshot.js';
import { issueOfBranch } from '../pulls/branch-name.js';
import { factsOf } from '../pulls/facts.js';
import { reporterOf } from '../questions/reporter.js';
import type { IssueRecord } from '../record/record.js';
import { announce, log, type Moment } from '../record/transition.js';
import { runUnderWay } from '../runs/queue.js';
import { stop } from '../runs/stop.js';
import { type Closure, mergesOf } from './ending.js';
import { beginPass } from './passes.js';

type IssueState = Pick<Issue, 'title' | 'body' | 'open' | 'updatedAt'>;

export function followIssue(
  record: IssueRecord,
  issue: IssueState & Partial<IssueConversation>,
  moment: Moment,
): void {
  if (isOutdated(record, issue)) return;
  delete record.projection.gone;

  // Only a step has a use for it, so learning it costs no write of its own.
  if (runUnderWay(record) && issue.author) record.reporter = reporterOf(issue);

  // A worker decides on its next step from the record that it began with.
  if (!record.holder && issue.closingPulls) record.rival = rivalAmong(record, issue.closingPulls);
  if (record.reverting) record.reverting.isIssueOpen = issue.open;

  const closes = !issue.open && isMeantToBeOpen(record);
  const reopens = issue.open && isReopened(record, issue);

  const isPutOff = record.stage === 'merged' && !reopens && issue.open;
  if (!isPutOff) record.cursor.reopening = issue.reopening ?? record.cursor.reopening;
  if (!closes && !reopens && hasTextOf(record, issue)) return;

  record.title = issue.title;
  record.body = issue.body;
  record.cursor.issueUpdatedAt = issue.updatedAt;

  if (closes) closeRecord(record, 'closing the issue', moment);
  else if (reopens) reopen(record, moment);
}

function isMeantToBeOpen({ stage, reverting, outbox }: IssueRecord): boolean {
  return !isFinal(stage) && !reverting && !outbox.some(({ kind }) => kind === 'reopen-issue');
}

/**
 * Where it is Shipper that closes the issue, an open one proves nothing: the read may be from
 * before. Only a new reopening does.
 */
function isReopened(record: IssueRecord, { reopening }: Partial<IssueConversation>): boolean {
  const { stage, endings, cursor, contribution, reverting, holder } = record;
  if (!isFinal(stage) || reverting) return false;

  const isNew = reopening !== undefined && reopening !== cursor.reopening;
  if (stage === 'merged') return isNew && !contribution && !holder;
  return isNew || endings.at(-1)?.by === undefined;
}

/** A closed issue goes on where it was. A merged one begins a new pass. */
export function reopen(record: IssueRecord, moment: Moment): void {
  if (record.stage === 'merged') {
    // Its author may have rewritten it since a maintainer's command.
    delete record.order?.takenUpBy;
    beginPass(record);
  } else {
    record.stage = record.closedFrom ?? 'new';
  }

  delete record.closedFrom;
  record.endings = mergesOf(record);
  record.outbox = record.outbox.filter(({ kind }) => kind !== 'close-issue');
  log(record, moment, { event: 'reopened' });
}

function rivalAmong(record: IssueRecord, pulls: ClosingPull[]): IssueRecord['rival'] {
  if (hasCode(record) || record.contribution) return undefined;

  const others = pulls.filter(({ branch, fork }) => fork || issueOfBranch(branch) !== record.id);
  const pull = others.find(({ number }) => number === record.rival?.number) ?? others[0];
  return pull && { number: pull.number, author: pull.author };
}

/** An issue that was deleted or transferred is closed, as far as its work is concerned. */
export function markGone(record: IssueRecord, moment: Moment): void {
  if (!isFinal(record.stage)) closeRecord(record, 'deleting or moving the issue', moment);
  record.projection.gone = true;
}

export function closeRecord(
  record: IssueRecord,
  cause: string,
  moment: Moment,
  order?: Pick<Closure, 'by' | 'verdict' | 'see' | 'words'>,
): void {
  stop(record, cause, moment);
  record.closedFrom = record.stage;
  record.stage = 'closed';
  record.endings.push({ as: 'closed', at: moment.now, ...order });
  log(record, moment, { event: 'closed', by: order?.by, detail: order?.verdict });
}

/** Someone who read the issue later has already recorded a change to it. */
function isOutdated({ cursor }: IssueRecord, { updatedAt }: IssueState): boolean {
  return cursor.issueUpdatedAt !== undefined && updatedAt < cursor.issueUpdatedAt;
}

export function hasTextOf(copy: IssueRecord['edit'], { title, body }: IssueState): boolean {
  return copy?.title === title && copy.body === body;
}

/** Steps may start without another word from a person, on the text that was there when they asked. */
export function hasGoAhead(record: IssueRecord): boolean {
  const { stage, goal, pullRequest, edit } = record;

  // No person has asked for what a standing order does for an outsider.
  if (outsiderOf(record) !== undefined && !edit) return false;

  // A contribution at rest waits for a command, so its author may edit it freely.
  const waits = record.contribution ? factsOf(record).agreedBy : pullRequest;
  return !isFinal(stage) && (goal ?? waits ?? edit ?? runUnderWay(record)) !== undefined;
}

/** Keeps an outsider's new text from every worker until a person resumes the issue. */
export function holdEdit(record: IssueRecord, issue: IssueState, moment: Moment): void {
  if (isFinal(record.stage) || isOutdated(record, issue) || hasTextOf(record.edit, issue)) return;

  if (hasTextOf(record, issue)) {
    delete record.edit;
    return;
  }

  record.edit = { title: issue.title, body: issue.body };
  record.cursor.issueUpdatedAt = issue.updatedAt;
  pauseForEdit(record, moment);
}

export function pauseForEdit(record: IssueRecord, moment: Moment): void {
  record.pause ??= { by: 'Shipper', at: moment.now, version: record.version };
  announce(
    record,
    moment,
    'edit_held',
    `S#${record.id} is paused: its text has changed since the work was requested, and its author ` +
      'has no write access. Read it again, and then `/shipper resume` goes on with the new text.',
  );
}
