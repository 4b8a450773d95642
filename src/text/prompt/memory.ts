// Decision memory, as a worker sees it. The reason that came with an answer is never part of it.

import { assumptionsOf } from '../../core/questions/assumptions.js';
import { type Decision, decisionId, decisionsIn } from '../../core/questions/decisions.js';
import { answerText } from '../../core/questions/question.js';
import type { IssueRecord } from '../../core/record/record.js';
import { oneLine } from '../markdown.js';
import { excerpt, section, within } from './layout.js';

const BUDGET_CHARACTERS = 12_000;
const ENTRY_CHARACTERS = 1_000;

/** All of this issue's standing decisions, and the newest of the other issues'. */
export function decisionsSection(decisions: Decision[], issue: number, file: string): string {
  const current = decisions.filter(({ standing }) => standing === 'current');
  if (current.length === 0) return '';

  const here = current.filter((decision) => decision.issue === issue).map(entry);
  const elsewhere = current.filter((decision) => decision.issue !== issue && !decision.onlyHere);
  const newest = within(
    BUDGET_CHARACTERS,
    elsewhere.map((decision) => excerpt(entry(decision), ENTRY_CHARACTERS)),
  );

  return section(
    'Decisions already taken',
    'These stand. Cite one by its id instead of asking again, and ask if two of them conflict.',
    here.length > 0 && `On this issue, newest first:\n\n${here.join('\n')}`,
    newest.length > 0 &&
      `On other issues (the newest ${newest.length} of ${elsewhere.length}):\n\n${newest.join('\n')}`,
    `All of them are in ${file}, one on each line. Search it before you ask.`,
  );
}

export function assumptionsSection(record: IssueRecord): string {
  const assumed = assumptionsOf(record).map(({ number, question, answer }) =>
    oneLine(
      `- ${decisionId(record.id, number)}: ${question.question} → ${answerText(answer ?? {}) ?? ''}`,
    ),
  );

  return section(
    'Assumptions',
    assumed.length > 0 &&
      'Nobody answered these in time, so the work goes on from the recommendation. Do not ask ' +
        "again. They are not decisions: a maintainer's words count over them. If such words settle " +
        'one, report that in `decisions`, with its id as `supersedes`.',
    assumed.join('\n'),
  );
}

/** The notes and comments that they came from are still shown, so the agent has to be warned. */
export function withdrawnSection(decisions: Decision[], issue: number): string {
  const withdrawn = decisions.filter((each) => each.issue === issue && each.standing !== 'current');

  return section(
    'No longer decided',
    withdrawn.length > 0 &&
      'These were taken back or replaced. What a note or a comment said about them no longer binds you.',
    withdrawn.map(({ question, at }) => oneLine(`- ${question} (decided ${at})`)).join('\n'),
  );
}

export function decisionsFile(records: IssueRecord[]): string {
  const current = decisionsIn(records).filter(({ standing }) => standing === 'current');
  return ['# Standing decisions, newest first', '', ...current.map(entry), ''].join('\n');
}

function entry({ id, issueTitle, question, answer, by, delegated, at }: Decision): string {
  const who = delegated ? `an agent for ${by}` : by;
  return oneLine(`- ${id}: ${question} → ${answer} (${who}, ${at.slice(0, 10)}, "${issueTitle}")`);
}
