import { defineStep } from './definition.js';
import { design } from './design.js';

export const plan = defineStep({
  name: 'plan',
  leadsTo: 'planned',
  agent: 'reads',
  document: { title: 'Plan' },

  // A person who resets a small change to the stage before this step wants a plan after all.
  isSkipped: ({ small, stage }) => small && stage !== design.leadsTo,
});
