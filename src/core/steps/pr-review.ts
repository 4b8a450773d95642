import { post } from '../transition.js';
import { defineStep } from './definition.js';

export const prReview = defineStep({
  name: 'pr-review',
  leadsTo: 'pr-reviewed',
  agent: 'reads',
  isReview: true,
  request: 'review',
  shown: ['diff'],
  reportFields: ['findings'],

  onAccept(record, { report, holder: { revision } }, moment) {
    const { pullRequest: pull, version } = record;
    if (!pull) return;

    const { message, findings: reported = [] } = report;
    const findings = reported.map((finding) => ({ id: `finding-${moment.newId()}`, ...finding }));

    // A contribution's author deals with findings unseen, so the latest review has all that stand.
    if (record.contribution) {
      pull.feedback = pull.feedback.filter(({ source }) => source !== 'finding');
    }

    pull.reviewed = revision;
    pull.feedback.push(...findings.map((one) => ({ ...one, source: 'finding' as const, version })));
    if (!pull.number) return;

    const count = findings.length === 1 ? '1 finding' : `${findings.length || 'no'} findings`;
    const text = `**Shipper's review of ${revision.slice(0, 7)}:** ${count}.\n\n${message}`.trim();
    post(record, moment, { kind: 'review', pull: pull.number, revision, text, findings });
  },

  onReject({ pullRequest: pull, version }, { report }, { newId }) {
    pull?.feedback.push({
      id: `finding-${newId()}`,
      source: 'finding',
      body: report.message,
      version,
    });
  },
});
