// Splitting an issue. Shipper asks this question itself, so that children are created only on a
// person's certain yes and never on an agent's reading of one.

import type { Question } from '../question.js';
import type { IssueRecord } from '../record.js';
import { questionNumbered } from '../rounds.js';

const SPLIT = 'Split';

export function splitQuestion(children: { title: string }[]): Question {
  return {
    header: 'Split the issue',
    question: `Should this be split into ${children.length} smaller issues?`,
    analysis: children.map(({ title }) => `- ${title}`.slice(0, 75)).join('\n'),
    multiSelect: false,
    options: [
      { label: SPLIT, description: 'Shipper opens them, and this one waits.', recommended: true },
      { label: 'Keep as one', description: 'All of it goes into one pull request.' },
    ],
  };
}

export function isSplitDue(record: IssueRecord): boolean {
  const { split, stage } = record;
  if (!split || stage !== 'groomed') return false;

  return questionNumbered(record, split.question)?.answer?.choose?.includes(SPLIT) ?? false;
}
