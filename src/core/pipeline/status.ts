// An issue's status follows from its record, so the two cannot disagree.

import { decideMerge } from '../pulls/merge-decision.js';
import type { Wait } from '../pulls/pull-request.js';
import { assumptionDueAt } from '../questions/assumptions.js';
import type { IssueRecord } from '../record/record.js';
import { capWait, hasFailed, modelWait } from '../runs/run.js';
import { nextStep } from './next-step.js';
import { isFinal } from './stages.js';
import { merge } from './steps.js';

export type Status =
  'idle' | 'queued' | 'running' | 'awaiting_answer' | 'awaiting_checks' | 'blocked' | 'failed';

export function statusOf(record: IssueRecord): Status {
  const run = record.run?.status;

  if (record.holder) return 'running';
  if (run === 'queued' || run === 'awaiting_answer') return run;
  if (isFinal(record.stage)) return 'idle';
  if (hasFailed(record.run)) return 'failed';
  if (record.blockedBy.length > 0) return 'blocked';

  const step = nextStep(record);
  const isWaiting = !step || (step === merge.name && decideMerge(record).next === 'wait');
  return isWaiting ? 'awaiting_checks' : 'idle';
}

/** What an issue that is `awaiting_checks` waits for. */
export function waitOf(record: IssueRecord): Wait | undefined {
  if (statusOf(record) !== 'awaiting_checks') return undefined;

  const decision = decideMerge(record);
  if (decision.next === 'wait') return decision.wait;
  return decision.next === 'ci' ? { reason: 'checks', detail: decision.ci.detail } : undefined;
}

/** A person's pause lets the step that has begun finish, unless it has waited since. A cap does not. */
export function isClaimable({ run, holder, pause, checkout }: IssueRecord): boolean {
  if (holder || checkout || run?.status !== 'queued' || modelWait(run)) return false;
  return !pause || (run.started && !run.afterWait && !capWait(run) && !pause.cap);
}

/** Nothing more will happen until a person or CI does something, or a time has come. */
export function isAtRest(record: IssueRecord): boolean {
  if (record.holder) return record.holder.cleanupFailure !== undefined;
  return !isClaimable(record) || capWait(record.run) !== undefined;
}

/** Time sends no event. From this time on, any change to the record does what is due. */
export function dueAt(record: IssueRecord): string | undefined {
  return modelWait(record.run)?.until ?? assumptionDueAt(record);
}

export function hasSomethingDue(record: IssueRecord, now: string): boolean {
  const time = dueAt(record);
  return time !== undefined && Date.parse(time) <= Date.parse(now);
}
