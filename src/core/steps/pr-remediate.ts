import { answerFeedback } from '../transitions/answer-feedback.js';
import { defineConditionalStep } from './definition.js';
import { prOpen } from './pr-open.js';
import { prReview } from './pr-review.js';

export const prRemediate = defineConditionalStep({
  name: 'pr-remediate',
  from: prOpen.leadsTo,
  isDue: ({ pullRequest }) => !!pullRequest?.feedback.length,
  leadsTo: prReview.leadsTo,
  agent: 'writes',
  request: 'fix',
  shown: ['feedback'],
  reportFields: ['replies', 'title', 'description', 'commitMessage', 'demos', 'alteredTests'],
  commitSubject: 'Address feedback on the pull request',

  onAccept(record, { report, holder }, moment) {
    const { pullRequest: pull } = record;
    if (pull) answerFeedback(record, { pull, holder }, report, moment);
  },

  onReject(record, { report, holder }, moment) {
    const { pullRequest: pull } = record;
    if (!pull) return;

    // Failed CI and conflicts are facts that no reason removes, so they come back as feedback.
    const handled = answerFeedback(record, { pull, holder }, report, moment);
    const facts = handled.filter(({ source }) => source === 'ci' || source === 'conflict');
    pull.heard = pull.heard.filter((heard) => !facts.some(({ id }) => id === heard));
  },
});
