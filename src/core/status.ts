// An issue's status follows from its record, so the two cannot disagree.

import { hasAssumed } from './assumptions.js';
import type { Step } from './names.js';
import { CONDITIONAL_STEPS, definitionOf, ORDERED_STEPS } from './pipeline.js';
import type { Wait } from './pull-request.js';
import type { IssueRecord } from './record.js';
import type { Run } from './run.js';
import { isBefore, isFinal } from './stages.js';

export type Status =
  'idle' | 'queued' | 'running' | 'awaiting_answer' | 'awaiting_checks' | 'blocked' | 'failed';

export function statusOf(record: IssueRecord): Status {
  const run = record.run?.status;

  if (record.holder) return 'running';
  if (isFinal(record.stage)) return 'idle';
  if (run === 'queued' || run === 'awaiting_answer') return run;
  if (run === 'failed' || run === 'timed_out') return 'failed';
  if (record.blockedBy.length > 0) return 'blocked';

  const step = nextStep(record);
  const isWaiting = !step || (record.pullRequest?.waitingFor && definitionOf(step).needsAgreement);
  return isWaiting ? 'awaiting_checks' : 'idle';
}

/** What an issue that is `awaiting_checks` waits for. */
export function waitOf(record: IssueRecord): Wait | undefined {
  const { pullRequest: pull } = record;
  if (!pull || statusOf(record) !== 'awaiting_checks') return undefined;

  return pull.waitingFor ?? { reason: 'checks', detail: pull.ci.detail };
}

/** The run that has been requested and has no result yet. */
export function runUnderWay({ run }: IssueRecord): Run | undefined {
  return run && ['queued', 'running', 'awaiting_answer'].includes(run.status) ? run : undefined;
}

/** A person's pause lets the step that has begun finish, unless it was parked. A cap does not. */
export function isClaimable({ run, holder, pause, checkout }: IssueRecord): boolean {
  if (holder || checkout || run?.status !== 'queued' || run.parked) return false;
  return !pause || (run.started && !run.unparked && !pause.cap);
}

/** Nothing more will happen until a person or CI does something, or a parked run is due. */
export function isAtRest(record: IssueRecord): boolean {
  return record.holder ? record.holder.cleanupFailure !== undefined : !isClaimable(record);
}

/** Undefined when the issue is finished, or only has its CI to wait for. */
export function nextStep(record: IssueRecord): Step | undefined {
  const { stage } = record;
  if (isFinal(stage)) return undefined;
  if (record.unapproved) return record.unapproved;

  const due = CONDITIONAL_STEPS.find(({ from, isDue }) => !isBefore(stage, from) && isDue(record));
  return due?.name ?? nextInOrder(record);
}

/** Undefined once the issue has been through all the steps that come before CI. */
export function nextInOrder(record: IssueRecord): Step | undefined {
  return ORDERED_STEPS.find(
    ({ leadsTo, isSkipped }) => isBefore(record.stage, leadsTo) && !isSkipped?.(record),
  )?.name;
}

/** An agent's "no change, because" does not settle a person's objection, so that takes a `merge`. */
export function mergesItself(record: IssueRecord, rules: { autoMerge: boolean }) {
  const { ship, until, pullRequest } = record;
  return mayAutoMerge(record, rules) && !!ship && !until && !pullRequest?.reviewedByPerson;
}

export function mayAutoMerge(record: IssueRecord, rules: { autoMerge: boolean }): boolean {
  return rules.autoMerge && !record.contribution && !hasAssumed(record);
}
