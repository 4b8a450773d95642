import { defineStep } from './definition.js';

export const design = defineStep({
  name: 'design',
  leadsTo: 'designed',
  agent: 'reads',
  document: { title: 'Design' },
  isSkipped: ({ small }) => small,
});
