// The stages of an issue, which follow from the order of the steps.

import type { Stage, Step } from './names.js';
import { CONDITIONAL_STEPS, definitionOf, ORDERED_STEPS } from './pipeline.js';
import { groom } from './steps/groom.js';
import { implement } from './steps/implement.js';
import { prOpen } from './steps/pr-open.js';
import { prReview } from './steps/pr-review.js';

export const STAGES: Stage[] = [
  'new',
  ...ORDERED_STEPS.map(({ leadsTo }) => leadsTo),
  'ready',
  'merged',
  'closed',
];

/** The stages that shared rules depend on. They move when a step is put next to them. */
export const MILESTONE = {
  specified: groom.leadsTo,
  beforeCode: startOf(implement.name),
  coded: implement.leadsTo,
  beforePullRequest: startOf(prOpen.name),
  pullRequestOpen: prOpen.leadsTo,
  reviewed: prReview.leadsTo,
  beforeReady: stageBefore('ready'),
};

/** The steps that `approve` may name. From the pull request on, `merge` is the gate. */
export const APPROVABLE_STEPS = ORDERED_STEPS.filter(({ leadsTo }) =>
  isBefore(leadsTo, MILESTONE.pullRequestOpen),
).map(({ name }) => name);

export function findStage(name: string): Stage | undefined {
  return STAGES.find((stage) => stage === name);
}

export function isBefore(stage: Stage, other: Stage): boolean {
  return STAGES.indexOf(stage) < STAGES.indexOf(other);
}

export function isFinal(stage: Stage): boolean {
  return stage === 'merged' || stage === 'closed';
}

/** The stage that a step starts from, unless steps before it are skipped. */
export function startOf(step: Step): Stage {
  return conditional(step)?.from ?? stageBefore(definitionOf(step).leadsTo);
}

/** Where a step's `reject` sends the issue, so that the step before it runs again. */
export function rejectsTo(step: Step): Stage {
  return conditional(step)?.from ?? stageBefore(startOf(step));
}

/** Nothing comes before it, so only a person can act on its `reject`. */
export function isFirst(step: Step): boolean {
  return startOf(step) === 'new';
}

function conditional(step: Step) {
  return CONDITIONAL_STEPS.find(({ name }) => name === step);
}

function stageBefore(stage: Stage): Stage {
  return STAGES[STAGES.indexOf(stage) - 1] ?? 'new';
}
