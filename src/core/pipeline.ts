// The steps, and their order. The stages follow from this, and all else asks a step's definition.

import type { Step } from './names.js';
import { ask } from './steps/ask.js';
import type { ConditionalStep, Shown, StepDefinition } from './steps/definition.js';
import { design } from './steps/design.js';
import { groom } from './steps/groom.js';
import { implement } from './steps/implement.js';
import { merge } from './steps/merge.js';
import { plan } from './steps/plan.js';
import { prOpen } from './steps/pr-open.js';
import { prRemediate } from './steps/pr-remediate.js';
import { prReview } from './steps/pr-review.js';
import { split } from './steps/split.js';

/** Each starts from the stage that the one before it leads to. After the last comes CI. */
export const ORDERED_STEPS = [groom, design, plan, implement, prOpen, prReview];

/** The first of these that is due runs before the next step in the order. */
export const CONDITIONAL_STEPS: ConditionalStep[] = [split, prRemediate, merge];

export const STEPS: StepDefinition[] = [...ORDERED_STEPS, ...CONDITIONAL_STEPS, ask];

export const AGENT_STEPS = STEPS.map(({ name }) => name).filter(isAgentStep);

export function findStep(name: string): StepDefinition | undefined {
  return STEPS.find((step) => step.name === name);
}

export function definitionOf(step: Step): StepDefinition {
  const definition = findStep(step);

  // A record that names any other step is refused when it is read.
  if (!definition) throw new Error(`There is no step named ${step}.`);
  return definition;
}

export function isAgentStep(step: Step): boolean {
  return definitionOf(step).agent !== 'none';
}

export function isShown(step: Step, what: Shown): boolean {
  return definitionOf(step).shown?.includes(what) ?? false;
}

/** The command that runs this step and no more, as a comment spells it. */
export function commandFor(step: Step): string {
  return `\`/shipper ${definitionOf(step).command ?? 'advance'}\``;
}
