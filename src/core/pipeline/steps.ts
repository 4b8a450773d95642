// The steps, and their order. The stages follow from this, and all else asks a step's definition.

import { lastingBlockers } from '../issues/links.js';
import { defineStep, type Shown, type StepDefinition } from './definition.js';
import type { Step } from './names.js';

export const groom = defineStep({
  name: 'groom',
  leadsTo: 'groomed',
  agent: 'reads',
  command: 'groom',
  shown: ['backlog'],
  reportFields: ['priority', 'small', 'blockedBy', 'duplicates', 'split'],
  document: {
    title: 'Specification',
    invitation:
      '`/shipper ship` builds this. To change it first, write `/shipper groom` followed by your changes.',
  },
  // It is the step that finds out what the issue waits for.
  runsWhileBlocked: true,

  onAccept(record, report) {
    const others = (ids: number[] = []) => [...new Set(ids)].filter((id) => id !== record.id);

    record.priority = report.priority ?? record.priority;
    record.small = report.small ?? false;
    record.blockedBy = others([...lastingBlockers(record), ...(report.blockedBy ?? [])]);
    record.duplicates = others(report.duplicates);
  },
});

export const design = defineStep({
  name: 'design',
  leadsTo: 'designed',
  agent: 'reads',
  document: { title: 'Design' },
  isSkipped: ({ small }) => small,
});

export const plan = defineStep({
  name: 'plan',
  leadsTo: 'planned',
  agent: 'reads',
  document: { title: 'Plan' },
  // A person who resets a small change to the stage before this step wants a plan after all.
  isSkipped: ({ small, stage }) => small && stage !== design.leadsTo,
});

export const implement = defineStep({
  name: 'implement',
  leadsTo: 'implemented',
  agent: 'writes',
  reportFields: ['title', 'commitMessage', 'demos', 'alteredTests'],
  mustChangeCode: true,
  describesPullRequest: true,
});

export const prOpen = defineStep({ name: 'pr-open', leadsTo: 'pr-open', agent: 'none' });

export const prReview = defineStep({
  name: 'pr-review',
  leadsTo: 'pr-reviewed',
  agent: 'reads',
  isReview: true,
  shown: ['diff'],
  reportFields: ['findings', 'earlierFindings'],
});

/** Each starts from the stage that the one before it leads to. After the last comes CI. */
export const ORDERED_STEPS = [groom, design, plan, implement, prOpen, prReview];

export const split = defineStep({
  name: 'split',
  from: groom.leadsTo,
  leadsTo: groom.leadsTo,
  agent: 'none',
});

export const prRemediate = defineStep({
  name: 'pr-remediate',
  from: prOpen.leadsTo,
  leadsTo: prReview.leadsTo,
  agent: 'writes',
  shown: ['feedback'],
  reportFields: ['replies', 'title', 'description', 'commitMessage', 'demos', 'alteredTests'],
  commitSubject: 'Address feedback on the pull request',
});

export const merge = defineStep({
  name: 'merge',
  from: 'ready',
  leadsTo: 'merged',
  agent: 'none',
  command: 'merge',
});

/** It takes the place of all the steps up to the pull request, and of its review. */
export const revert = defineStep({
  name: 'revert',
  from: plan.leadsTo,
  leadsTo: implement.leadsTo,
  agent: 'writes',
  reportFields: ['title', 'commitMessage'],
  mustChangeCode: true,
  describesPullRequest: true,
});

export const ask = defineStep({
  name: 'ask',
  leadsTo: 'new',
  agent: 'reads',
  interrupts: true,
  command: 'ask <words>',
  shown: ['diff'],
  runsWhileBlocked: true,
});

export const verify = defineStep({
  name: 'verify',
  leadsTo: 'new',
  agent: 'verifies',
  interrupts: true,
  command: 'verify',
  runsWhileBlocked: true,
});

export const STEPS = [...ORDERED_STEPS, split, prRemediate, merge, revert, ask, verify];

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
  return ['reads', 'writes'].includes(definitionOf(step).agent);
}

/** Git makes most reverts alone, so one that has not begun waits neither for money nor for a model. */
export function isSureToNeedAgent({ step, started }: { step: Step; started: boolean }): boolean {
  return isAgentStep(step) && (started || step !== revert.name);
}

export function needsWorker(step: Step): boolean {
  return definitionOf(step).agent !== 'none';
}

export function writesCode(step: Step): boolean {
  return definitionOf(step).agent === 'writes';
}

export function isShown(step: Step, what: Shown): boolean {
  return definitionOf(step).shown?.includes(what) ?? false;
}

/** The command that runs this step and no more, as a comment spells it. */
export function commandFor(step: Step): string {
  return `\`/shipper ${definitionOf(step).command ?? 'advance'}\``;
}
