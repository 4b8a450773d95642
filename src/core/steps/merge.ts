import { defineConditionalStep } from './definition.js';

export const merge = defineConditionalStep({
  name: 'merge',
  from: 'ready',
  isDue: () => true,
  leadsTo: 'merged',
  agent: 'none',
  command: 'merge',
  needsAgreement: true,
});
