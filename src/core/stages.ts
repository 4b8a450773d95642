export const STAGES = [
  'new',
  'groomed',
  'designed',
  'planned',
  'implemented',
  'pr-open',
  'pr-reviewed',
  'ready',
  'merged',
  'closed',
] as const;

export type Stage = (typeof STAGES)[number];

interface StepRule {
  /** The stage that the step starts from, and the one that its `accept` leads to. */
  from: Stage;
  to: Stage;
  /** Whether an agent `reads` the code or `writes` it, or Shipper does the step `itself`. */
  agent: 'reads' | 'writes' | 'itself';
  /** What the step's result is called. A step with a title must deliver one, and it is posted. */
  document?: string;
}

/** The pipeline. A step with an agent also has a prompt, `prompts/<step>.md`. */
export const STEPS = {
  groom: { from: 'new', to: 'groomed', agent: 'reads', document: 'Specification' },
  design: { from: 'groomed', to: 'designed', agent: 'reads', document: 'Design' },
  plan: { from: 'designed', to: 'planned', agent: 'reads', document: 'Plan' },
  implement: { from: 'planned', to: 'implemented', agent: 'writes' },
  'pr-open': { from: 'implemented', to: 'pr-open', agent: 'itself' },
  'pr-review': { from: 'pr-open', to: 'pr-reviewed', agent: 'reads' },
  'pr-remediate': { from: 'pr-reviewed', to: 'pr-reviewed', agent: 'writes' },
  merge: { from: 'ready', to: 'merged', agent: 'itself' },
  split: { from: 'groomed', to: 'groomed', agent: 'itself' },
} as const satisfies Record<string, StepRule>;

export type Step = keyof typeof STEPS;

export type AgentStep = {
  [S in Step]: (typeof STEPS)[S]['agent'] extends 'itself' ? never : S;
}[Step];

// `Object.keys` forgets the type of the keys.
export const STEP_NAMES = Object.keys(STEPS) as Step[];

export const AGENT_STEPS = STEP_NAMES.filter(isAgentStep);

export function ruleOf(step: Step): StepRule {
  return STEPS[step];
}

export function isAgentStep(step: Step): step is AgentStep {
  return STEPS[step].agent !== 'itself';
}

export function isBefore(stage: Stage, other: Stage): boolean {
  return STAGES.indexOf(stage) < STAGES.indexOf(other);
}

export function isFinal(stage: Stage): boolean {
  return stage === 'merged' || stage === 'closed';
}

export function stageBefore(stage: Stage): Stage {
  return STAGES[STAGES.indexOf(stage) - 1] ?? 'new';
}
