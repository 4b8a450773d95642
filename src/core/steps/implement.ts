import { defineStep } from './definition.js';

export const implement = defineStep({
  name: 'implement',
  leadsTo: 'implemented',
  agent: 'writes',
  mustChangeCode: true,
  describesPullRequest: true,
});
