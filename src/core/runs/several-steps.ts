// How one holder runs several steps: each is concluded, and the next one claimed, as if by a holder
// of its own. The worker does that on a private copy to find its next step. Settle does it again,
// and so decides for itself what was due.

import { lastingBlockers } from '../issues/links.js';
import { LIMITS } from '../limits.js';
import { isShipping } from '../pipeline/goal.js';
import type { Step } from '../pipeline/names.js';
import { nextWorkerStep } from '../pipeline/next-step.js';
import { proceed } from '../pipeline/proceed.js';
import { isClaimable } from '../pipeline/status.js';
import { definitionOf, isAgentStep } from '../pipeline/steps.js';
import { freeBranchName } from '../pulls/branch-name.js';
import { openQuestions } from '../questions/rounds.js';
import type { Actor } from '../record/actor.js';
import type { IssueRecord } from '../record/record.js';
import { type Moment, type Rules, shortDigest } from '../record/transition.js';
import { takeLock } from './claim.js';
import { conclude, type Settlement } from './conclude.js';
import { type Holder, nextNonce } from './holder.js';
import { stepUnderWay } from './queue.js';

/** A question that is still open could be answered when its step is long over. */
export function mayRunSeveral(record: IssueRecord, rules: Rules): boolean {
  const step = stepUnderWay(record);
  if (!step || !isShipping(record) || record.contribution) return false;

  return canShareJob(step, rules) && openQuestions(record).length === 0;
}

export function planSeries(
  record: IssueRecord,
  tips: Map<string, string>,
  stepsPerJob: number,
  { newId }: Moment,
): Holder['series'] {
  const { goal, holder } = record;
  const branch = holder?.branch ?? record.branch?.name ?? freeBranchName(record, tips, newId);
  const stepsLeft = Math.min(stepsPerJob || Infinity, LIMITS.stepsPerJob) - 1;

  return goal && { by: goal.by, branch, stepsLeft };
}

/** A copy in which the held step has ended so, and the one that was due at `version` is held. */
export function withNextStep(
  record: IssueRecord,
  settlement: Settlement,
  version: number,
  moment: Moment,
): IssueRecord | undefined {
  const { holder } = record;
  if (!holder?.series?.stepsLeft || !isWhole(settlement) || record.stage === 'merged') return;
  if (version < holder.version || version > record.version) return;
  if (holder.stop && holder.stop.version <= version) return;

  const copy = structuredClone(record);
  return changeStep(copy, settlement, version, moment) ? copy : undefined;
}

/** The same for the step that the outcome names, which has to be the one that was due. */
export function withNamedStep(record: IssueRecord, settlement: Settlement, moment: Moment) {
  const named = settlement.outcome?.next;
  const after = named && withNextStep(record, settlement, named.version, moment);

  return after?.run?.step === named?.step ? after : undefined;
}

/** The record after all of these steps, unless one of them was followed by a step that was not due. */
export function afterSteps(record: IssueRecord, finished: Settlement[], moment: Moment) {
  return finished.reduce<IssueRecord | undefined>(
    (before, settlement) => before && withNamedStep(before, settlement, moment),
    record,
  );
}

/** Records the results of all of a holder's steps. If one was not due, it changes nothing and says so. */
export function concludeSteps(record: IssueRecord, settlements: Settlement[], moment: Moment) {
  const finished = settlements.slice(0, -1);
  if (!afterSteps(record, finished, moment)) return false;

  for (const [index, settlement] of finished.entries()) {
    // Comments are posted in the order of their times.
    const now = new Date(Date.parse(moment.now) - finished.length + index).toISOString();
    changeStep(record, settlement, settlement.outcome?.next?.version ?? 0, { ...moment, now });
  }

  const { holder, run } = record;
  const last = settlements.at(-1);
  if (holder && run && last) conclude(record, { holder, run }, last, moment);
  return true;
}

/** Concludes the held step, and claims the one that could have started at `version`, if one could. */
function changeStep(record: IssueRecord, ended: Settlement, version: number, moment: Moment) {
  const { holder, run } = record;
  if (!holder?.series || !run) return false;

  const series = { ...holder.series, stepsLeft: holder.series.stepsLeft - 1 };
  const nonce = nextNonce(holder.nonce);

  // The worker's outcome names its nonce and its session, so settle has to arrive at the same.
  const ids = { nonce, session: shortDigest(nonce) };
  const newId: Moment['newId'] = (purpose) => (purpose ? ids[purpose] : moment.newId());

  const next = asItStood(record, version, series.by, () => {
    conclude(record, { holder: { ...holder, stop: undefined }, run }, ended, moment);
    proceed(record, { ...moment, newId }, nextWorkerStep);

    return isClaimable(record) && !record.run?.started ? record.run : undefined;
  });
  if (!next || !canShareJob(next.step, moment.rules)) return false;

  const { branch } = record;
  const base = { ...holder.base, name: branch?.base ?? holder.base.name };
  const tips = new Map(branch && [[branch.name, branch.revision]]);
  const taken = takeLock(record, next, { place: holder.place, base, tips }, { ...moment, newId });

  const { revision } = taken;
  record.holder = {
    ...holder,
    nonce,
    version,
    series,
    revision,
    branch: taken.branch && series.branch,
  };
  return true;
}

/**
 * Runs `change` on the record as it stood at `version`. What people have done since is set aside
 * and then put back, because it concerns the step that began then, and not the one before it.
 */
function asItStood<Result>(record: IssueRecord, version: number, by: Actor, change: () => Result) {
  const { goal, pause, stage, inbox, version: current } = record;
  const isLater = (part: { version: number }) => part.version > version;

  // The step could not have begun without a goal. Whatever it was, it did not include a merge.
  const until = goal?.until && !isLater(goal) ? goal.until : 'ready';
  record.goal = { by: goal?.by ?? by, until, steps: [], version };

  // As in any change, the version is one above that of the record that it starts from.
  record.version = version + 1;
  record.inbox = inbox.filter((entry) => !isLater(entry));
  if (pause && isLater(pause)) delete record.pause;
  if (stage === 'closed') {
    Object.assign(record, { stage: record.closedFrom, closedFrom: undefined });
  }

  const blockers = lastingBlockers({ ...record, links: record.links?.filter(isLater) });
  record.blockedBy = record.blockedBy.filter((id) => !blockers.includes(id));

  const result = change();
  record.blockedBy = [...new Set([...record.blockedBy, ...blockers])];

  // The next step is given what the change has added, such as findings.
  for (const part of [...record.inbox, ...record.sessions]) {
    part.version = Math.min(part.version, version);
  }

  record.inbox.push(...inbox.filter(isLater));
  Object.assign(record, { version: current, goal, pause: pause ?? record.pause });
  if (stage === 'closed') Object.assign(record, { stage, closedFrom: record.stage });

  return result;
}

/** Without the sandbox, any agent in a job could forge the review that lets the issue merge itself. */
function canShareJob(step: Step, { autoMerge, sandbox }: Rules): boolean {
  const { isReview, interrupts } = definitionOf(step);
  return isAgentStep(step) && !interrupts && !(isReview && autoMerge && !sandbox);
}

/** People have to hear of any other end, so it is the holder's last. */
function isWhole({ result, landed, outcome }: Settlement): boolean {
  const isAccepted = result.kind === 'report' && result.report.outcome === 'accept';
  return isAccepted && landed && !outcome?.work?.snapshot && !outcome?.receipt.survivors.length;
}
