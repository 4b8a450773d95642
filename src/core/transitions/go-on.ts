// How one holder runs several steps: each is concluded, and the next one taken, as if by a holder
// of its own. The worker does that on a private copy to find its next step. Settle does it again,
// and so decides for itself what was due.

import { createHash } from 'node:crypto';
import { freeBranchName } from '../branch-name.js';
import { nextNonce, type Holder } from '../holder.js';
import { LIMITS } from '../limits.js';
import type { Step } from '../names.js';
import { definitionOf, isAgentStep } from '../pipeline.js';
import type { IssueRecord } from '../record.js';
import { openQuestions } from '../rounds.js';
import type { Run } from '../run.js';
import { isClaimable } from '../status.js';
import { prOpen } from '../steps/pr-open.js';
import type { Moment, Rules } from '../transition.js';
import { asOf, isLater } from './as-of.js';
import { conclude, type Settlement } from './conclude.js';
import { proceed } from './proceed.js';
import { setStatus } from './queue.js';
import { take } from './take.js';

/** A question that is still open could be answered when its step is long over. */
export function mayRunSeveral(record: IssueRecord, rules: Rules): boolean {
  const { run, ship, aside, contribution } = record;
  if (!run || !ship || aside || contribution) return false;

  return canShareJob(run.step, rules) && openQuestions(record).length === 0;
}

export function onwardFrom(
  record: IssueRecord,
  tips: Map<string, string>,
  stepsPerJob: number,
  { newId }: Moment,
): Holder['onward'] {
  const { ship: by, holder } = record;
  const branch = holder?.branch ?? record.branch?.name ?? freeBranchName(record, tips, newId);

  return by && { by, branch, stepsLeft: Math.min(stepsPerJob || Infinity, LIMITS.stepsPerJob) - 1 };
}

/** A copy in which the held step has ended so, and the one that was due at `version` is held. */
export function goOn(
  record: IssueRecord,
  settlement: Settlement,
  version: number,
  moment: Moment,
): IssueRecord | undefined {
  const { holder } = record;
  if (!holder?.onward?.stepsLeft || !isWhole(settlement) || record.stage === 'merged') return;
  if (version < holder.version || version > record.version) return;
  if (holder.stop && !isLater(holder.stop, version)) return;

  const copy = structuredClone(record);
  const next = successorOf(holder, version);

  let run = endStep(copy, settlement, next, moment);
  if (run?.step === prOpen.name) {
    assumePullRequest(copy, run, moment);
    run = queueNext(copy, next, moment);
  }
  if (!run || !canShareJob(run.step, moment.rules)) return;

  beginStep(copy, run, next, moment);
  return copy;
}

/** The same for the step that the outcome names, which has to be the one that was due. */
export function goOnAsNamed(record: IssueRecord, settlement: Settlement, moment: Moment) {
  const named = settlement.outcome?.next;
  const after = named && goOn(record, settlement, named.version, moment);

  return after?.run?.step === named?.step ? after : undefined;
}

/** The record after each of these steps in turn, as far as the one that follows it was due. */
export function lookAhead(record: IssueRecord, finished: Settlement[], moment: Moment) {
  const records: IssueRecord[] = [];

  for (const settlement of finished) {
    const after = goOnAsNamed(records.at(-1) ?? record, settlement, moment);
    if (!after) break;
    records.push(after);
  }
  return records;
}

export function successorOf(holder: Holder, version: number): Holder {
  const onward = holder.onward && { ...holder.onward, stepsLeft: holder.onward.stepsLeft - 1 };
  return { ...holder, nonce: nextNonce(holder.nonce), version, onward };
}

/** Concludes the held step, and gives the run that `next` finds queued. */
export function endStep(record: IssueRecord, ended: Settlement, next: Holder, moment: Moment) {
  const { holder, run } = record;
  if (!holder || !run) return undefined;

  const held = { holder: { ...holder, stop: undefined }, run };
  asOf(record, next, () => conclude(record, held, ended, withIdsFrom(holder.nonce, moment)));
  return queueNext(record, next, moment);
}

/** Undefined unless a new step could have started at the version that `next` began from. */
export function queueNext(record: IssueRecord, next: Holder, moment: Moment): Run | undefined {
  return asOf(record, next, () => {
    proceed(record, withIdsFrom(`${next.nonce} ${record.stage}`, moment));
    return isClaimable(record) && !record.run?.started && !record.aside ? record.run : undefined;
  });
}

export function beginStep(record: IssueRecord, run: Run, next: Holder, moment: Moment): void {
  const { branch } = record;
  const base = { ...next.base, name: branch?.base ?? next.base.name };
  const tips = new Map(branch && [[branch.name, branch.revision]]);

  const withNonce = { ...moment, newId: () => next.nonce };
  const taken = take(record, run, { place: next.place, base, tips }, withNonce);
  record.holder = {
    ...next,
    revision: taken.revision,
    branch: taken.branch && next.onward?.branch,
  };
}

/** Without the sandbox, any agent in a job could forge the review that lets the issue merge itself. */
function canShareJob(step: Step, { autoMerge, sandbox }: Rules): boolean {
  return isAgentStep(step) && !(definitionOf(step).isReview && autoMerge && !sandbox);
}

/** People have to hear of any other end, so it is the holder's last. */
function isWhole({ result, landed, outcome }: Settlement): boolean {
  const isAccepted = result.kind === 'report' && result.report.outcome === 'accept';
  return isAccepted && landed && !outcome?.work?.snapshot && !outcome?.receipt.survivors.length;
}

/** As in local mode, the branch stands for the pull request. */
function assumePullRequest(record: IssueRecord, run: Run, moment: Moment): void {
  if (!record.branch) return;

  const ci = { state: 'pending' as const, detail: 'CI has not reported yet.' };
  record.pullRequest ??= { head: record.branch.revision, ci, feedback: [], heard: [] };
  record.stage = prOpen.leadsTo;
  setStatus(run, 'succeeded', moment);
}

/** An outcome names its session, and replies name findings, so settle must make the worker's ids. */
function withIdsFrom(seed: string, moment: Moment): Moment {
  let count = 0;
  const newId = () => createHash('sha256').update(`${seed} ${++count}`).digest('hex').slice(0, 12);

  return { ...moment, newId };
}
