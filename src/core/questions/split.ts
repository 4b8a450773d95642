// Splitting an issue. Shipper asks this question itself, so that children are created only on a
// person's certain yes and never on an agent's reading of one.

import { LIMITS } from '../limits.js';
import type { IssueRecord } from '../record/record.js';
import { type GivenAnswer, hasChosen, type Question } from './question.js';
import { questionNumbered } from './rounds.js';

const SPLIT = 'Split';

export function splitQuestion(children: { title: string }[]): Question {
  return {
    header: 'Split the issue',
    question: `Should this be split into ${children.length} smaller issues?`,
    analysis: children
      .map(({ title }) => `- ${title}`)
      .join('\n')
      .slice(0, LIMITS.questionCharacters),
    multiSelect: false,
    options: [
      { label: SPLIT, description: 'Shipper opens them, and this one waits.', recommended: true },
      { label: 'Keep as one', description: 'All of it goes into one pull request.' },
    ],
  };
}

export function isSplitAgreed(record: IssueRecord): boolean {
  return agreement(record) !== undefined;
}

/** A note after the yes may have taken it back, so the question is asked once more. */
export function isSplitInDoubt(record: IssueRecord): boolean {
  const yes = agreement(record);
  return (
    !!yes && record.inbox.some(({ needs, version }) => needs !== 'nothing' && version > yes.version)
  );
}

function agreement(record: IssueRecord): GivenAnswer | undefined {
  const number = record.split?.question;
  if (!number || record.retracted.some(({ label }) => label === String(number))) return undefined;

  const answer = questionNumbered(record, number)?.answer;

  return answer && hasChosen(answer, SPLIT) ? answer : undefined;
}
