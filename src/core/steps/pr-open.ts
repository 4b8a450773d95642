import { defineStep } from './definition.js';

export const prOpen = defineStep({ name: 'pr-open', leadsTo: 'pr-open', agent: 'none' });
