// What a merge that someone wants is waiting for. Every change ends with this, so whatever takes an
// agreement away also takes the pull request out of the merge queue.

import type { PullRequest, Wait } from '../pull-request.js';
import type { IssueRecord } from '../record.js';
import { mergesItself } from '../status.js';
import { announce, post, type Moment } from '../transition.js';
import { hasUnreadWords } from '../unread.js';
import { withdrawAgreement } from './agreement.js';

/** On a busy base the branch could be updated for ever, ever further from what was reviewed. */
export const MAX_UPDATES = 3;

/** GitHub updates a branch in the background. After this long it is asked again. */
const UPDATE_PATIENCE_MS = 10 * 60_000;

export function updateMergeWait(record: IssueRecord, moment: Moment): void {
  const pull = record.pullRequest;
  if (!pull) return;

  const isWanted =
    record.stage === 'ready' &&
    !record.pause &&
    !hasUnreadWords(record) &&
    wantsMerge(record, moment);
  pull.waitingFor = isWanted ? mergeWait(record, pull, moment) : undefined;

  if (pull.waitingFor?.reason === 'queue') {
    pull.queued = true;
    record.outbox = record.outbox.filter(({ kind }) => kind !== 'leave-queue');
  } else if (pull.queued && !isWanted) {
    leaveQueue(record, pull, moment);
  }
}

export function wantsMerge(record: IssueRecord, { rules }: Moment): boolean {
  return record.pullRequest?.authorised !== undefined || mergesItself(record, rules);
}

/** Undefined if Shipper can act now: merge, join the queue, or update the branch. */
export function mergeWait(
  record: IssueRecord,
  pull: PullRequest,
  moment: Moment,
): Wait | undefined {
  const { allChecks, authorised } = pull;
  const obstacles = obstaclesOf(record);
  const [first] = obstacles;

  if (first?.reason !== 'queue' && !authorised && allChecks) {
    const detail = `${allChecks.detail} \`autoMerge\` needs every check to pass, and \`/shipper merge\` does not.`;
    if (allChecks.state !== 'absent' || moment.rules.requireCi) return { reason: 'checks', detail };
  }
  if (first?.reason === 'update') return updateWait(pull, moment);

  return first && { reason: first.reason, detail: obstacles.map(({ detail }) => detail).join(' ') };
}

/** Shipper's own draft is no obstacle once it is on its way to being marked ready. */
export function obstaclesOf({ pullRequest, outbox }: IssueRecord): Wait[] {
  const endsDraft = outbox.some((entry) => entry.kind === 'hand-over' && entry.draft);
  return (pullRequest?.obstacles ?? []).filter(({ reason }) => reason !== 'draft' || !endsDraft);
}

function updateWait(
  { updates = 0, updateAskedAt }: PullRequest,
  { now }: Moment,
): Wait | undefined {
  if (updates >= MAX_UPDATES) {
    const detail =
      `The branch must be up to date, and its base has moved again after ${MAX_UPDATES} updates. ` +
      'Press "Update branch". The result then needs a new review by Shipper.';
    return { reason: 'update', detail };
  }

  const isUnderWay =
    updateAskedAt && Date.parse(now) - Date.parse(updateAskedAt) < UPDATE_PATIENCE_MS;
  return isUnderWay
    ? { reason: 'update', detail: 'GitHub is bringing the branch up to date with its base.' }
    : undefined;
}

function leaveQueue(record: IssueRecord, pull: PullRequest, moment: Moment): void {
  delete pull.queued;
  delete pull.obstacles;

  if (pull.number && record.stage !== 'merged') {
    post(record, moment, { kind: 'leave-queue', pull: pull.number });
  }
}

/** Joining again would repeat the queue's failed checks for ever, or overrule whoever removed it. */
export function noteLeftQueue(record: IssueRecord, pull: PullRequest, moment: Moment): void {
  delete pull.queued;
  pull.reviewedByPerson = true;

  const because = 'it was taken out of the merge queue, and the pull request shows why';
  if (pull.authorised) return withdrawAgreement(record, because, moment);

  const text = `Pull request #${pull.number ?? ''} was not merged, because ${because}. \`/shipper merge\` tries again.`;
  announce(record, moment, 'merge_withdrawn', text);
}
