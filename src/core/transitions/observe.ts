// What happens to a pull request outside Shipper: CI, reviews, pushes, a merge by hand.

import { definitionOf } from '../pipeline.js';
import type { Observation } from '../ports/forge.js';
import type { PullRequest } from '../pull-request.js';
import type { IssueRecord } from '../record.js';
import { isFinal, MILESTONE } from '../stages.js';
import { runUnderWay } from '../status.js';
import { announce, log, post, type Moment } from '../transition.js';
import { withdrawAgreement } from './agreement.js';
import { stop } from './control.js';
import { closeRecord } from './follow-issue.js';
import { MAX_UPDATES, noteLeftQueue } from './merge-wait.js';
import { rewindStage } from './move-stage.js';
import { endSession, forgetFailure, setStatus } from './queue.js';
import { updateReadiness } from './readiness.js';
import { takeFeedback } from './take-feedback.js';

type Open = Extract<Observation, { state: 'open' }>;

export function observe(record: IssueRecord, seen: Observation, moment: Moment): void {
  const pull = record.pullRequest;
  if (!pull || record.stage === 'merged') return;

  if (seen.state === 'merged') return markMerged(record, moment);
  if (isFinal(record.stage)) return;
  if (seen.state !== 'open') return markClosed(record, moment);

  for (const feedback of seen.feedback) takeFeedback(record, feedback, moment);
  if (record.holder) return;

  followBase(record, pull, seen, moment);
  followHead(record, pull, seen, moment);
  if (pull.queued && pull.reviewed === pull.head && !seen.snapshot?.queued) {
    noteLeftQueue(record, pull, moment);
  }

  // Until CI is over the merge box says little, and each change of it would cost a write.
  const isOver = seen.ci.state === 'passed' || seen.ci.state === 'absent';
  pull.ci = seen.ci;
  pull.allChecks = seen.allChecks?.state === 'passed' ? undefined : seen.allChecks;
  pull.obstacles = isOver && seen.obstacles?.length ? seen.obstacles : undefined;
  if (pull.handOver && seen.snapshot?.draft === false) pull.handOver.draft = false;

  if (!runUnderWay(record)) updateReadiness(record, pull, moment);
}

/** Against another base the same head is another change, which nobody has reviewed or agreed to. */
function followBase(record: IssueRecord, pull: PullRequest, seen: Open, moment: Moment): void {
  const base = seen.snapshot?.base.branch;
  if (!record.branch || !base || base === record.branch.base) return;

  record.branch.base = base;
  log(record, moment, { event: 'base_changed', detail: base });
  withdrawAgreement(record, `the pull request's base is now \`${base}\``, moment);

  delete pull.reviewed;
  delete pull.updates;
  rewindStage(record, MILESTONE.pullRequestOpen);

  if (seen.snapshot?.mergeState === 'conflicting') return;
  pull.feedback = pull.feedback.filter(({ source }) => source !== 'conflict');
  pull.heard = pull.heard.filter((id) => id !== `conflict-${pull.head}`);
}

function followHead(record: IssueRecord, pull: PullRequest, seen: Open, moment: Moment): void {
  const { head } = seen;
  const { authorised, updates = 0 } = pull;
  if (head === pull.head) return;

  if (!seen.onlyMergesBase || pull.reviewed !== pull.head || updates >= MAX_UPDATES) {
    withdrawAgreement(record, `the branch has moved to ${head.slice(0, 7)}`, moment);
    return moveBranch(record, head);
  }

  Object.assign(pull, { head, reviewed: head, updates: updates + 1, updateAskedAt: undefined });
  delete pull.queued;
  if (authorised) authorised.revision = head;
  if (record.branch) record.branch.revision = head;
  log(record, moment, { event: 'branch_updated', detail: head });
}

/** The pull request that a person closed, as long as nothing has taken its place. */
export function reopenable(record: IssueRecord): PullRequest | undefined {
  const { closedPull, branch, stage, holder, pullRequest } = record;
  const isVacant = stage === MILESTONE.beforePullRequest && !pullRequest && !holder;

  return isVacant && branch && closedPull?.branch === branch.name ? closedPull.pull : undefined;
}

export function observeClosed(record: IssueRecord, seen: Observation, moment: Moment): void {
  const pull = reopenable(record);
  if (!pull || seen.state === 'closed' || runUnderWay(record)) return;

  record.pullRequest = pull;
  record.stage = pull.reviewed === pull.head ? MILESTONE.reviewed : MILESTONE.pullRequestOpen;
  delete record.closedPull;
  forgetFailure(record);
  log(record, moment, { event: 'pull_request_reopened' });

  // Commits may have been added while the record had no pull request.
  if (record.branch) moveBranch(record, record.branch.revision);
  observe(record, seen, moment);
}

/** A new head has not been reviewed, checked or authorised. */
export function moveBranch(record: IssueRecord, revision: string): void {
  const { branch, pullRequest: pull } = record;
  if (branch) branch.revision = revision;
  if (!pull || pull.head === revision) return;

  pull.head = revision;
  pull.ci = { state: 'pending', detail: 'CI has not reported on the latest commit.' };
  delete pull.authorised;
  delete pull.updates;
  delete pull.updateAskedAt;
  rewindStage(record, MILESTONE.pullRequestOpen);
}

export function markMerged(record: IssueRecord, moment: Moment): void {
  if (record.stage === 'merged') return;

  // A merge step with no holder may have died just after it merged. It has what it was for.
  const run = runUnderWay(record);
  if (run && definitionOf(run.step).leadsTo !== 'merged') stop(record, 'the merge', moment);
  else if (run && !record.holder) setStatus(run, 'succeeded', moment);
  delete record.pullRequest?.authorised;

  Object.assign(record, { stage: 'merged', ship: undefined, closedFrom: undefined });
  if (!record.holder) endSession(record);
  log(record, moment, { event: 'merged' });

  // A closing keyword works only for merges into the default branch.
  if (!record.contribution) post(record, moment, { kind: 'close-issue' });
}

function markClosed(record: IssueRecord, moment: Moment): void {
  if (record.contribution) return closeRecord(record, 'the closed pull request', moment);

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

  const { pullRequest: pull, branch } = record;
  if (pull?.number) {
    record.closedPull = { pull: { ...pull, queued: undefined }, branch: branch?.name };
  }
  delete record.pullRequest;
  rewindStage(record, MILESTONE.beforePullRequest);
}
