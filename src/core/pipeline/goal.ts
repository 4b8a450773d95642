// How far a person has asked the work to go. A failure keeps the goal, a stop ends it, and only a
// person widens it.

import { needsFix } from '../pulls/faults.js';
import { decideMerge } from '../pulls/merge-decision.js';
import type { Actor } from '../record/actor.js';
import type { IssueRecord } from '../record/record.js';
import { announce, type Moment } from '../record/transition.js';
import { endSession, forgetFailure, setState } from '../runs/queue.js';
import type { Stage, Step } from './names.js';
import { nextStep } from './next-step.js';
import { hasCode, isBefore } from './stages.js';
import { definitionOf, groom, merge, prRemediate, prReview, split, verify } from './steps.js';

export interface Wanted {
  step: Step;
  by: Actor;
}

export function isShipping({ goal }: IssueRecord): boolean {
  return goal?.until !== undefined;
}

/** Steps follow one another up to this stage. Those that were asked for by name stay asked for. */
export function shipUntil(record: IssueRecord, until: Stage, by: Actor, auto?: true): void {
  record.goal = { by, until, auto, steps: record.goal?.steps ?? [], version: record.version };
}

/** It comes before any step that would follow by itself, and after those asked for earlier. */
export function askForStep(record: IssueRecord, step: Step, by: Actor): void {
  const goal = (record.goal ??= { by, steps: [], version: record.version });
  if (!goal.steps.some((each) => each.step === step)) goal.steps.push({ step, by });
}

/** A person's request takes Shipper's own pull request back to ready, but never to a merge. */
export function returnToReady(record: IssueRecord, by: Actor): void {
  if (!isShipping(record) && !record.contribution) shipUntil(record, 'ready', by);

  record.used.stepsPerShip = 0;
  forgetFailure(record);
}

export function noteStepBegun({ goal }: IssueRecord, step: Step): void {
  if (goal) goal.steps = goal.steps.filter((each) => each.step !== step);
}

/** The step that the goal calls for now. `next` is the one that the issue needs. */
export function wantedStep(record: IssueRecord, next: Step | undefined): Wanted | undefined {
  const { goal, blockedBy } = record;
  const mayRun = (step: Step) => blockedBy.length === 0 || definitionOf(step).runsWhileBlocked;

  const named = goal?.steps.find(({ step }) => mayRun(step));
  if (named || !next || !mayRun(next)) return named;

  if (next === merge.name) {
    const decision = decideMerge(record);
    return decision.next === 'merge' ? { step: next, by: decision.by } : undefined;
  }
  return goal?.until && !leadsPast(next, goal.until) ? { step: next, by: goal.by } : undefined;
}

/** Takes out of the goal what has been reached, or has nothing left to do. */
export function trimGoal(record: IssueRecord, moment: Moment): void {
  const { goal, stage, contribution } = record;
  if (!goal) return;

  goal.steps = goal.steps.filter(({ step }) => hasWork(record, step));
  if (goal.steps.length > 0) return;

  const { until } = goal;
  const isThere = until && isBefore(until, 'ready') && hasReached(record, until);
  if (isThere) announceStop(record, until, moment);

  // Or the author's next push would bring more of Shipper's commits, which nobody asked for.
  const isHandedBack = contribution && stage === 'ready';
  if (!until || isThere || isHandedBack) delete record.goal;
}

export function hasReached(record: IssueRecord, until: Stage): boolean {
  const next = nextStep(record);
  return !isBefore(record.stage, until) || (next !== undefined && leadsPast(next, until));
}

function leadsPast(step: Step, stage: Stage): boolean {
  return isBefore(stage, definitionOf(step).leadsTo);
}

function hasWork(record: IssueRecord, step: Step): boolean {
  const { branch, stage } = record;

  if (step === prRemediate.name) return hasCode(record) && needsFix(record);
  if (step === prReview.name || step === verify.name) return branch !== undefined;
  return step === groom.name ? !isBefore(groom.leadsTo, stage) : step === nextStep(record);
}

function announceStop(record: IssueRecord, until: Stage, moment: Moment): void {
  const { id, stage } = record;
  const skipped = isBefore(stage, until) ? `, because it skips ${until}` : '';
  const next = stage === 'ready' ? 'merge' : 'ship';

  const text = `S#${id} has stopped at ${stage}${skipped}. \`/shipper ${next}\` goes on.`;
  announce(record, moment, 'until_reached', text);
}

/** Ends a step whose result stands. A split that a person agreed to in it needs no further word. */
export function finishStep(record: IssueRecord, moment: Moment): void {
  endSession(record);
  setState(record, { status: 'succeeded' }, moment);

  if (record.run && nextStep(record) === split.name) askForStep(record, split.name, record.run.by);
}
