import { defineStep } from './definition.js';

export const implement = defineStep({
  name: 'implement',
  leadsTo: 'implemented',
  agent: 'writes',
  reportFields: ['title', 'commitMessage', 'demos', 'alteredTests'],
  mustChangeCode: true,
  describesPullRequest: true,
});
