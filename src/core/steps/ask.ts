import { defineStep } from './definition.js';

export const ask = defineStep({
  name: 'ask',
  isAside: true,
  // The earliest stage, because it can run at any and leads to none.
  leadsTo: 'new',
  agent: 'reads',
  command: 'ask <words>',
  shown: ['diff'],
  runsWhileBlocked: true,
});
