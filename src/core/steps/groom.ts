import { lastingBlockers } from '../links.js';
import { defineStep } from './definition.js';

export const groom = defineStep({
  name: 'groom',
  leadsTo: 'groomed',
  agent: 'reads',
  command: 'groom',
  shown: ['openIssues'],
  reportFields: ['priority', 'small', 'blockedBy', 'duplicates', 'split'],
  document: {
    title: 'Specification',
    invitation:
      '`/shipper ship` builds this. To change it first, write `/shipper groom` followed by your changes.',
  },

  // It is the step that finds out what the issue waits for.
  runsWhileBlocked: true,

  onAccept(record, { report }) {
    const others = (ids: number[] = []) => [...new Set(ids)].filter((id) => id !== record.id);

    record.priority = report.priority ?? record.priority;
    record.small = report.small ?? false;
    record.blockedBy = others([...lastingBlockers(record), ...(report.blockedBy ?? [])]);
    record.duplicates = others(report.duplicates);
  },
});
