// An issue's status follows from its record, so the two cannot disagree.

import type { IssueRecord } from './record.js';
import type { Run } from './run.js';
import { isBefore, isFinal, STEP_NAMES, STEPS, type Step } from './stages.js';
import { isSplitDue } from './transitions/split.js';

export type Status =
  'idle' | 'queued' | 'running' | 'awaiting_answer' | 'awaiting_checks' | 'blocked' | 'failed';

export function statusOf(record: IssueRecord): Status {
  const run = record.run?.status;

  if (record.holder) return 'running';
  if (isFinal(record.stage)) return 'idle';
  if (run === 'queued' || run === 'awaiting_answer') return run;
  if (run === 'failed' || run === 'timed_out') return 'failed';
  if (record.blockedBy.length > 0) return 'blocked';
  if (record.stage === 'pr-reviewed' && !nextStep(record)) return 'awaiting_checks';
  return 'idle';
}

/** The run that has been requested and has no result yet. */
export function runUnderWay({ run }: IssueRecord): Run | undefined {
  return run && ['queued', 'running', 'awaiting_answer'].includes(run.status) ? run : undefined;
}

/** A person's pause lets the step that has begun finish. A cap does not. */
export function isClaimable({ run, holder, pause }: IssueRecord): boolean {
  if (holder || run?.status !== 'queued') return false;
  return !pause || (run.started && !pause.cap);
}

/** Nothing more will happen until a person, or CI, does something. */
export function isAtRest(record: IssueRecord): boolean {
  return record.holder ? record.holder.cleanupFailure !== undefined : !isClaimable(record);
}

/** Undefined when the issue is finished, or only has its CI to wait for. */
export function nextStep(record: IssueRecord): Step | undefined {
  const { stage, small, pullRequest } = record;

  if (isFinal(stage)) return undefined;
  if (isSplitDue(record)) return 'split';
  if (pullRequest?.feedback.length && !isBefore(stage, 'pr-open')) return 'pr-remediate';
  if (stage === 'pr-reviewed') return undefined;
  if (stage === 'groomed' && small) return 'implement';

  return STEP_NAMES.find((step) => STEPS[step].from === stage);
}

/** An agent's "no change, because" does not settle a person's objection, so that takes a `merge`. */
export function mergesItself({ ship, pullRequest }: IssueRecord, rules: { autoMerge: boolean }) {
  return rules.autoMerge && ship !== undefined && !pullRequest?.reviewedByPerson;
}
