// What an agent is told of a merge that this issue has had already.

import { lastMerge, type Merge, mergesOf } from '../../core/issues/ending.js';
import { definitionOf, groom } from '../../core/pipeline/steps.js';
import type { IssueRecord } from '../../core/record/record.js';
import { section, tagged } from './layout.js';

export function earlierPassSection(record: IssueRecord): string {
  const { earlierDocuments = [], reverting } = record;
  if (!lastMerge(record)) return '';

  // The design and the plan are outdated by the code that was made from them.
  const latest = new Map(earlierDocuments.map(({ step, text }) => [step, text]));
  const documents = [...latest].filter(
    ([step]) => step === groom.name || definitionOf(step).describesPullRequest,
  );

  return section(
    'What has been merged',
    ...mergesOf(record).map(mergeText),
    situationOf(record),
    reverting?.words && tagged('note', { author: reverting.by }, reverting.words),
    ...documents.map(([step, text]) => tagged('document', { step, pass: 'earlier' }, text)),
  );
}

function mergeText({ as, at, pull, title, base }: Merge): string {
  return tagged('quotation', { as, at, pull_request: pull, into: base }, title);
}

function situationOf(record: IssueRecord): string {
  if (record.reverting) return 'That is now being reverted.';
  if (record.stage === 'merged') return 'The workspace has the base as it is today.';

  return lastMerge(record)?.as === 'reverted'
    ? 'The first attempt was reverted, and this is a new one. Find out what was wrong with it.'
    : 'The issue has been reopened since. The conversation should say why: work on what is still ' +
        'wrong or missing, and not on what is merged.';
}
