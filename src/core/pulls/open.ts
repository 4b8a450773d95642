// How an issue gets its pull request: Shipper opens it, a person does, or a closed one is reopened.

import { isShipping } from '../pipeline/goal.js';
import { stageOnceOpen } from '../pipeline/next-step.js';
import { advanceStage, MILESTONE } from '../pipeline/stages.js';
import { prOpen, prReview } from '../pipeline/steps.js';
import type { Branch, IssueRecord } from '../record/record.js';
import { log, type Moment, post, type Rules } from '../record/transition.js';
import { runUnderWay, setState } from '../runs/queue.js';
import { redescribe } from './description.js';
import { postOnPull } from './facts.js';
import { policyIn } from './follow-decision.js';
import type { PullRequest } from './pull-request.js';

/** In local mode it has neither a number nor an address. */
export interface Opened extends Pick<PullRequest, 'number' | 'url' | 'handOver'> {
  /** It was there already, so its description may be out of date. */
  found?: boolean;
}

export function newPullRequest(record: IssueRecord, head: string, rules: Rules): PullRequest {
  const ci = { state: 'pending' as const, detail: 'CI has not reported yet.' };
  return { head, ci, policy: policyIn(rules), version: record.version };
}

export function handOverFor({ draft, reviewers }: NonNullable<Opened['handOver']>) {
  return draft || reviewers.length > 0 ? { draft, reviewers } : undefined;
}

export function notePullOpened(record: IssueRecord, { found, ...opened }: Opened, moment: Moment) {
  const { branch, pullRequest, closedPull } = record;
  if (!branch) return;

  const earlier = [pullRequest, closedPull?.pull].find(
    (pull) => pull && pull.number === opened.number,
  );
  const blank = newPullRequest(record, branch.revision, moment.rules);
  const openedAt = opened.number ? moment.now : undefined;

  record.pullRequest = earlier ?? { ...blank, ...opened, openedAt };
  delete record.closedPull;

  // Commits may have been added while the record had no pull request.
  if (record.pullRequest.head !== branch.revision) {
    Object.assign(record.pullRequest, { head: blank.head, ci: blank.ci });
  }

  const { posts = [] } = branch;
  delete branch.posts;
  for (const early of posts) postOnPull(record, moment, early);

  if (found) redescribe(record, moment);
  advanceStage(record, stageOnceOpen(record));
}

/** A worker has gone on to review the code, so its job opens the pull request as it settles. */
export function isPullOwed(record: IssueRecord): boolean {
  const { stage, pullRequest, holder, run, commits } = record;
  if (stage !== MILESTONE.beforePullRequest || pullRequest || holder) return false;

  const hasGoneOn = run?.step === prReview.name || commits.some(({ reviewed }) => reviewed);
  return hasGoneOn && isShipping(record) && record.blockedBy.length === 0;
}

/** For a pull request that was opened without the lock, while the record may have changed. */
export function notePullOpenedEarly(
  record: IssueRecord,
  from: Branch,
  opened: Opened,
  moment: Moment,
) {
  const { branch, run, holder, pullRequest } = record;

  if (branch?.name !== from.name) {
    if (opened.number) post(record, moment, { kind: 'close-pull', pull: opened.number });
    return;
  }
  if (pullRequest || (holder && run?.step === prOpen.name)) return;

  notePullOpened(record, opened, moment);
  if (runUnderWay(record)?.step === prOpen.name) setState(record, { status: 'succeeded' }, moment);
  log(record, moment, { event: 'accepted', detail: prOpen.name });
}

/** Whether a pull request from the issue's branch would be the issue's own. */
export function lacksPullRequest({ stage, closedFrom = stage, ...record }: IssueRecord): boolean {
  const isVacant = closedFrom === MILESTONE.beforePullRequest && !record.pullRequest;
  return isVacant && !!record.branch && !record.holder && !record.unapproved;
}

/** A person has opened one from the issue's branch, or reopened the one that was closed. */
export function adoptPullRequest(record: IssueRecord, opened: Opened, moment: Moment): void {
  if (!lacksPullRequest(record)) return;

  const isReopened = record.closedPull?.pull.number === opened.number;
  notePullOpened(record, { ...opened, found: !isReopened }, moment);

  if (record.run?.step === prOpen.name) delete record.run;
  log(record, moment, { event: isReopened ? 'pull_request_reopened' : 'pull_request_adopted' });
}
