// What happens to a pull request outside Shipper: CI, pushes, a new base, a merge by hand.

import { mergesOf } from '../issues/ending.js';
import { closeRecord } from '../issues/follow-issue.js';
import { isFinal, MILESTONE, rewindStage } from '../pipeline/stages.js';
import { merge } from '../pipeline/steps.js';
import type { Observation } from '../ports/forge.js';
import type { IssueRecord } from '../record/record.js';
import { announce, log, type Moment, post } from '../record/transition.js';
import { endSessions, forgetFailure, runUnderWay, setState } from '../runs/queue.js';
import { stop } from '../runs/stop.js';
import { redescribe } from './description.js';
import { factsOf, latestVerification, moveBranch, noteFacts, withdrawAgreement } from './facts.js';
import { faultsToFix } from './faults.js';
import { MAX_UPDATES } from './merge-decision.js';
import type { PullRequest } from './pull-request.js';
import { isBeingRerun } from './rerun.js';
import { declineFinding } from './review.js';

type Open = Extract<Observation, { state: 'open' }>;

export function observe(record: IssueRecord, seen: Observation, moment: Moment): void {
  const pull = record.pullRequest;
  if (!pull || record.stage === 'merged') return;

  if (seen.state === 'merged') return followMerge(record, pull, seen.head, moment);
  if (isFinal(record.stage)) return;
  if (seen.state !== 'open') return markClosed(record, moment);
  if (record.holder) return;

  followBase(record, seen, moment);
  followHead(record, pull, seen, moment);
  if (pull.queued && factsOf(record).reviewed && !seen.snapshot?.queued) {
    noteLeftQueue(record, pull, moment);
  }

  // Until CI is over the merge box says little, and each change of it would cost a write.
  const isOver = seen.ci.state === 'passed' || seen.ci.state === 'absent';
  pull.ci = seen.ci;
  pull.allChecks = seen.allChecks?.state === 'passed' ? undefined : seen.allChecks;
  pull.obstacles = isOver && seen.obstacles?.length ? seen.obstacles : undefined;
  pull.silentMerge = seen.silentMerge;
  if (pull.handOver && seen.snapshot?.draft === false) pull.handOver.draft = false;

  followFaults(record, seen, moment);
  for (const id of seen.declined ?? []) declineFinding(record, id);
}

function followFaults(record: IssueRecord, seen: Open, moment: Moment): void {
  const known = factsOf(record);
  const before = faultsToFix(record).map(({ id }) => id);

  // CI that runs again may pass. Until it has, the same failure is no news.
  const hasPassed =
    (known.ciFailure?.optional ? (seen.allChecks ?? seen.ci) : seen.ci).state === 'passed';
  const isOutdated = isBeingRerun(record, seen.allChecks) || isBeingRerun(record, seen.ci);
  const news = isOutdated ? undefined : seen.ciFailure;
  const ciFailure = news ?? (hasPassed ? undefined : known.ciFailure);

  const isUnknown = seen.snapshot?.mergeState === 'unknown';
  const conflict = seen.conflict ? { ...known.conflict, ...seen.conflict } : undefined;
  noteFacts(record, { ciFailure, conflict: isUnknown ? known.conflict : conflict });

  for (const { id } of faultsToFix(record).filter((fault) => !before.includes(fault.id))) {
    log(record, moment, { event: 'feedback', detail: id });
  }
}

/** Against another base the same head is another change, which nobody has reviewed or agreed to. */
function followBase(record: IssueRecord, { base }: Open, moment: Moment): void {
  if (!record.branch || !base || base === record.branch.base) return;

  record.branch.base = base;
  log(record, moment, { event: 'base_changed', detail: base });
  withdrawAgreement(record, `the pull request's base is now \`${base}\``, moment);

  const hadEvidence = latestVerification(record) !== undefined;
  record.commits = [{ revision: record.branch.revision, seenAt: moment.now }];
  rewindStage(record, MILESTONE.pullRequestOpen);
  if (hadEvidence) redescribe(record, moment);
}

function followHead(record: IssueRecord, pull: PullRequest, seen: Open, moment: Moment): void {
  const { head } = seen;
  const { branch } = record;
  const { reviewed, verification, agreedBy, updates = 0 } = factsOf(record);
  if (head === pull.head || !branch) return;

  if (!seen.onlyMergesBase || !reviewed || updates >= MAX_UPDATES) {
    return moveBranch(record, head, `the branch has moved to ${head.slice(0, 7)}`, moment);
  }

  record.commits = [{ revision: head, reviewed, verification, agreedBy, updates: updates + 1 }];
  pull.head = branch.revision = head;
  delete pull.queued;
  log(record, moment, { event: 'branch_updated', detail: head });
}

/** Joining again would repeat the queue's failed checks for ever, or overrule whoever removed it. */
function noteLeftQueue(record: IssueRecord, pull: PullRequest, moment: Moment): void {
  delete pull.queued;

  const because = 'it was taken out of the merge queue, and the pull request shows why';
  const text = `Pull request #${pull.number ?? ''} was not merged, because ${because}. \`/shipper merge\` tries again.`;

  if (factsOf(record).agreedBy) withdrawAgreement(record, because, moment);
  else announce(record, moment, 'merge_withdrawn', text);
  noteFacts(record, { leftQueue: true, told: ['agreement'] });
}

/** A person may have merged it just before the agent's commits arrived. */
function followMerge(
  record: IssueRecord,
  pull: PullRequest,
  head: string | undefined,
  moment: Moment,
) {
  const isEarlier = head !== pull.head && record.commits.some(({ revision }) => revision === head);

  if (head && isEarlier) {
    pull.head = head;
    announce(record, moment, 'missed_merge', missedMergeText(record));
  }
  markMerged(record, moment, head);
}

export function missedMergeText({ branch, pullRequest }: IssueRecord): string {
  return (
    `**The agent's last change missed the merge.** The pull request was merged at ${pullRequest?.head.slice(0, 7) ?? ''}, ` +
    `so \`${branch?.base ?? ''}\` does not have it. It needs a new pull request.`
  );
}

/** `head` is the commit that was merged, which may be one that Shipper has never seen. */
export function markMerged(record: IssueRecord, moment: Moment, head?: string): void {
  if (record.stage === 'merged') return;

  const run = runUnderWay(record);
  noteMerge(record, head, moment);

  // A merge step with no holder may have died just after it merged. It has what it was for.
  if (run && run.step !== merge.name) stop(record, 'the merge', moment);
  else if (run && !record.holder) setState(record, { status: 'succeeded' }, moment);

  forgetFailure(record);
  Object.assign(record, { stage: 'merged', goal: undefined, closedFrom: undefined });
  if (!record.holder) endSessions(record);
  log(record, moment, { event: 'merged' });

  // A closing keyword works only for merges into the default branch.
  if (closesIssue(record)) post(record, moment, { kind: 'close-issue' });
}

/** Whether the merge of its pull request resolves an issue. */
export function closesIssue({ contribution, reverting }: IssueRecord): boolean {
  return !contribution && !reverting;
}

function noteMerge(record: IssueRecord, head: string | undefined, { now }: Moment): void {
  const { branch, pullRequest: pull, run, goal } = record;
  if (!branch || !pull) return;

  const isOwn = run?.step === merge.name || pull.queued;
  const { agreedBy = goal?.by, verification } = factsOf(record, pull.head);

  record.endings = [
    ...mergesOf(record),
    {
      as: record.reverting ? 'reverted' : 'merged',
      at: now,
      version: record.version,
      by: isOwn ? agreedBy?.name : undefined,
      pull: pull.number,
      title: record.proposal?.title ?? record.title,
      branch: branch.name,
      base: branch.base,
      head: head ?? pull.head,
      forkedAt: verification?.base,
    },
  ];
}

function markClosed(record: IssueRecord, moment: Moment): void {
  if (!closesIssue(record)) return closeRecord(record, 'the closed pull request', moment);

  const startOver = `\`/shipper reset ${MILESTONE.beforeCode}\` starts the code over.`;
  announce(
    record,
    moment,
    'pull_request_closed',
    record.pullRequest?.number
      ? 'The pull request was closed without a merge, so work has stopped. You can reopen it, `/shipper ship` opens a ' +
          `new one from the same branch, and ${startOver}`
      : `The branch was deleted, so work has stopped. ${startOver}`,
  );

  stop(record, 'the closed pull request', moment);
  setPullAside(record);
}

/** It is closed without a merge. The code stays, and so does what is needed to reopen it. */
export function setPullAside(record: IssueRecord): void {
  const { pullRequest: pull, branch } = record;

  // CI is not run again on a closed one, so a wish for that would never be met.
  noteFacts(record, { told: undefined, rerun: undefined });
  if (pull?.number) {
    record.closedPull = { pull: { ...pull, queued: undefined }, branch: branch?.name };
  }
  delete record.pullRequest;
  rewindStage(record, MILESTONE.beforePullRequest);
}
