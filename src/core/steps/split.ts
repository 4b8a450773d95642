import { isSplitAgreed } from '../split.js';
import { defineConditionalStep } from './definition.js';
import { groom } from './groom.js';

export const split = defineConditionalStep({
  name: 'split',
  from: groom.leadsTo,
  isDue: (record) => record.stage === groom.leadsTo && isSplitAgreed(record),
  leadsTo: groom.leadsTo,
  agent: 'none',
  startsItself: true,
});
