// Which step an issue needs next, whether or not anyone has asked for it.

import { factsOf } from '../pulls/facts.js';
import { needsFix } from '../pulls/faults.js';
import { isSplitAgreed } from '../questions/split.js';
import type { IssueRecord } from '../record/record.js';
import type { Stage, Step } from './names.js';
import { isBefore, isFinal, MILESTONE } from './stages.js';
import { merge, ORDERED_STEPS, prOpen, prRemediate, prReview, revert, split } from './steps.js';

/** Undefined when the issue is finished, or only has its CI to wait for. */
export function nextStep(record: IssueRecord): Step | undefined {
  const { stage, unapproved } = record;

  if (isFinal(stage)) return undefined;
  if (unapproved) return unapproved;
  if (record.reverting && isBefore(stage, MILESTONE.coded)) return revert.name;
  if (stage === split.from && isSplitAgreed(record)) return split.name;
  if (!isBefore(stage, MILESTONE.pullRequestOpen) && needsFix(record)) return prRemediate.name;
  return stage === 'ready' ? merge.name : nextInOrder(record);
}

/** Undefined once the issue has been through all the steps that come before CI. */
export function nextInOrder(record: IssueRecord): Step | undefined {
  return ORDERED_STEPS.find(
    ({ leadsTo, isSkipped }) => isBefore(record.stage, leadsTo) && !isSkipped?.(record),
  )?.name;
}

/** A worker cannot open the pull request, but it can review and fix what will be in it. */
export function nextWorkerStep(record: IssueRecord): Step | undefined {
  const step = nextStep(record);
  if (step !== prOpen.name) return step;

  const onceOpen = nextStep({ ...record, stage: stageOnceOpen(record) });
  return onceOpen === prReview.name || onceOpen === prRemediate.name ? onceOpen : step;
}

export function stageOnceOpen(record: IssueRecord): Stage {
  return factsOf(record).reviewed ? MILESTONE.reviewed : MILESTONE.pullRequestOpen;
}
