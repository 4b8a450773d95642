// What follows from the merge decision in every change: the stage `ready`, the place in the merge
// queue, running CI again, and a word to whoever is needed.

import { MILESTONE } from '../pipeline/stages.js';
import { definitionOf, merge } from '../pipeline/steps.js';
import type { IssueRecord } from '../record/record.js';
import { announce, type Moment, post, type Rules } from '../record/transition.js';
import { forgetFailure } from '../runs/queue.js';
import { hasFailed } from '../runs/run.js';
import { factsOf, noteFacts } from './facts.js';
import { decideMerge, isReady } from './merge-decision.js';
import { noticeOf } from './merge-words.js';
import type { PullRequest } from './pull-request.js';
import { isRerunDue, mindsCi, rerunCi } from './rerun.js';

/** GitHub updates a branch in the background. After this long it is asked again. */
const UPDATE_PATIENCE_MS = 10 * 60_000;

/** CI that has not reported after this long is not merely slow to start. */
const CI_PATIENCE_MS = 30 * 60_000;

/** The part that cannot wait for a worker to end. */
export function followMergeDecision(record: IssueRecord, moment: Moment): void {
  const pull = record.pullRequest;
  if (!pull || record.stage === 'merged') return;

  pull.policy = policyIn(moment.rules);
  if (isOlderThan(factsOf(record).updateAskedAt, UPDATE_PATIENCE_MS, moment)) {
    noteFacts(record, { updateAskedAt: undefined });
  }

  const decision = decideMerge(record);
  if (record.stage === 'ready' && !isReady(decision)) {
    record.stage = MILESTONE.beforeReady;
    if (record.run?.step === merge.name) forgetFailure(record);
  }

  const isWanted = record.stage === 'ready' && ['wait', 'merge'].includes(decision.next);
  if (decision.next === 'wait' && decision.wait.reason === 'queue' && isWanted) {
    pull.queued = true;
    record.outbox = record.outbox.filter(({ kind }) => kind !== 'leave-queue');
  } else if (pull.queued && !isWanted) {
    delete pull.queued;
    delete pull.obstacles;
    if (pull.number) post(record, moment, { kind: 'leave-queue', pull: pull.number });
  }
}

export function policyIn({ autoMerge, requireCi }: Rules): PullRequest['policy'] {
  return { autoMerge, requireCi };
}

/** For when no step is under way. */
export function updateReadiness(record: IssueRecord, moment: Moment): void {
  const pull = record.pullRequest;
  if (!pull) return;

  // CI that skips drafts would otherwise wait for Shipper, while Shipper waits for it.
  const decision = decideMerge(record);
  const skipsDraft = decision.next === 'ci' && decision.ci.skipped && pull.handOver?.draft;
  if (isReady(decision) || skipsDraft) handOver(record, pull, moment);

  if (!isReady(decision) || record.stage === 'ready') return;
  record.stage = 'ready';
  if (record.run && !definitionOf(record.run.step).interrupts) forgetFailure(record);
}

/** Only once: if it becomes a draft again, or a reviewer is removed, a person has chosen that. */
function handOver(record: IssueRecord, pull: PullRequest, moment: Moment): void {
  if (!pull.handOver || !pull.number) return;

  post(record, moment, { kind: 'hand-over', pull: pull.number, ...pull.handOver });
  delete pull.handOver;
}

/** Only CI that holds the merge up is worth the minutes. */
export function rerunCiIfDue(record: IssueRecord, moment: Moment): void {
  const { pullRequest: pull, pause } = record;
  if (!pull || pause) return;

  const decision = decideMerge(record);
  const needsAllChecks = decision.next === 'wait' && decision.wait.reason === 'checks';
  const ci = needsAllChecks ? pull.allChecks : pull.ci;

  const isHeldUp = needsAllChecks || (decision.next === 'ci' && decision.ci.state === 'pending');
  if (ci && isHeldUp && isRerunDue(record, ci)) rerunCi(record, ci.failures ?? [], moment);
}

/** Each thing that a commit needs from a person is said once. */
export function tellWhatIsNeeded(record: IssueRecord, moment: Moment): void {
  const need = neededFromPerson(record, moment);
  if (!need || factsOf(record).told?.includes(need)) return;

  noteTold(record, moment);
  announce(record, moment, need === 'agreement' ? 'ready' : 'person_needed', noticeOf(record));
}

/** For a reply that says it already. */
export function noteTold(record: IssueRecord, moment: Moment): void {
  const need = neededFromPerson(record, moment);
  const { told = [] } = factsOf(record);

  if (need && !told.includes(need)) noteFacts(record, { told: [...told, need] });
}

/** Names what the head needs from a person, if it needs anything. */
function neededFromPerson(record: IssueRecord, moment: Moment): string | undefined {
  const { pullRequest: pull, run } = record;
  if (!pull || hasFailed(run)) return undefined;

  const decision = decideMerge(record);

  if (decision.next === 'agreement') return 'agreement';
  if (decision.next === 'wait' && !decision.wait.endsByItself) return decision.wait.reason;
  if (decision.next !== 'ci' || !mindsCi(record)) return undefined;

  // CI may need both the commit and the pull request, so it is late only after the later of them.
  const { seenAt } = factsOf(record);
  const isLate = [seenAt, pull.openedAt ?? seenAt].every((time) =>
    isOlderThan(time, CI_PATIENCE_MS, moment),
  );

  const { state } = decision.ci;
  return (state === 'absent' ? isLate : state !== 'pending') ? `ci-${state}` : undefined;
}

function isOlderThan(time: string | undefined, ms: number, { now }: Moment): boolean {
  return time !== undefined && Date.parse(now) - Date.parse(time) >= ms;
}
