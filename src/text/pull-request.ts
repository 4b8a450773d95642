// The title and the description of Shipper's pull request.

import { lastMerge } from '../core/issues/ending.js';
import { definitionOf } from '../core/pipeline/steps.js';
import { verificationOf } from '../core/pulls/facts.js';
import type { Update } from '../core/pulls/pull-request.js';
import { assumptionsOf } from '../core/questions/assumptions.js';
import { type Decision, decisionsIn } from '../core/questions/decisions.js';
import type { IssueRecord, StageDocument } from '../core/record/record.js';
import type { Verification } from '../core/verification/verification.js';
import { assumptionLine } from './assumptions.js';
import { safeTitle } from './commit-message.js';
import { deciderOf } from './decider.js';
import { shortSha, spendOf } from './figures.js';
import { bullets, folded, paragraphs, shortened } from './markdown.js';
import { marked, topBlocks } from './marked-part.js';
import { neutraliseForGit, neutraliseWithin } from './neutralise.js';
import { evidence, isEvidenceBlock } from './verification/evidence.js';

/** Together these stay under GitHub's 65,536 characters, with room for what people add. */
const PART_CHARACTERS = 10_000;
const LIST_CHARACTERS = 4_000;

const CHANGES_SHOWN = 10;

export const LINES = {
  assumed: '## Assumed, because nobody answered',

  changes: '## Changes since that was written',
  decisions: '## Decisions',
  agent: '## What the agent says',
  revert: '## The revert',
  unmeasured: '**Shipper has not measured the latest commit.** It does that with its review.',
};

export function pullRequestTitle({ proposal, title, github }: IssueRecord): string {
  return (
    safeTitle(proposal?.title ?? '', github) || safeTitle(title, github) || 'Implement the issue'
  );
}

/** What the agent left out of the template is outside Shipper's marks, for a person to fill in. */
export function pullRequestBody(record: IssueRecord, template: string | undefined): string {
  const { above, below } = restOfTemplate(summariesOf(record).at(-1) ?? '', template ?? '');

  return paragraphs(
    linkToIssue(record),
    bounded(above, record),
    marked(ownPart(record)),
    bounded(below, record),
  );
}

function linkToIssue(record: IssueRecord): string {
  const issue = `#${record.github ?? record.id}`;
  return record.reverting
    ? `Reverts #${lastMerge(record)?.pull ?? ''}, for ${issue}`
    : `Closes ${issue}`;
}

/** Each summary that the description has had, oldest first. */
export function summariesOf({ documents, proposal, title }: IssueRecord): string[] {
  const first = documents.find(({ step }) => definitionOf(step).describesPullRequest);
  const later = (proposal?.updates ?? []).filter(({ kind }) => kind === 'summary');

  return [first ? withMessage(first) : title, ...later.map(({ text }) => text)];
}

/** The message is where an agent says that it has left the plan. */
function withMessage({ text, message }: StageDocument): string {
  return paragraphs(text, !text.includes(message.trim()) && message.trim());
}

/** What Shipper measured comes first, and apart from the agent's words. */
export function ownPart(record: IssueRecord): string {
  const { proposal } = record;
  const verification = verificationOf(record);
  const list = (items: string[]) => bounded(bullets(items), record, LIST_CHARACTERS);

  const updates = proposal?.updates ?? [];
  const changes = updates
    .slice(updates.findLastIndex(({ kind }) => kind === 'summary') + 1)
    .filter((update) => update.kind === 'change')
    .slice(-CHANGES_SHOWN)
    .map(changeLine);
  // What a review asked for is in its threads, and what came of it among the changes.
  const decisions = decisionsIn([record])
    .filter(({ standing, onlyHere }) => standing === 'current' && !onlyHere && !record.reverting)
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
    .map(decisionLine);
  const assumptions = assumptionsOf(record).map(assumptionLine);

  return paragraphs(
    verification ? evidenceIn(record, verification) : LINES.unmeasured,
    assumptions.length > 0 && paragraphs(LINES.assumed, list(assumptions)),
    record.reverting ? LINES.revert : LINES.agent,
    bounded(summariesOf(record).at(-1) ?? '', record),
    changes.length > 0 && paragraphs(LINES.changes, list(changes)),
    decisions.length > 0 && paragraphs(LINES.decisions, list(decisions)),
    folded('Cost when this was written', spendOf(record) || 'None was reported.'),
  );
}

export function evidenceIn({ pullRequest }: IssueRecord, verification: Verification): string {
  // On a pull request's page, and in its comments, this leads to the repository.
  const repository = pullRequest?.url?.replace(/\/pull\/\d+$/, '') ?? '..';
  return evidence(verification, {
    pictureUrl: (commit, file) => `${repository}/blob/${commit}/${file}`,
  });
}

export function changeLine({ revision, text }: Extract<Update, { kind: 'change' }>): string {
  return `${shortSha(revision)}: ${shortened(text, 300)}`;
}

export function decisionLine(decision: Decision): string {
  const question = shortened(decision.question, 200);
  const answer = shortened(decision.answer.trim(), 300);

  return `${question} **${answer}** (${deciderOf(decision)})`;
}

/**
 * The agent is told to fill the template in. What it left out is kept for a person to see, and a
 * summary that has no heading goes under the template's first, if nothing else is there.
 */
function restOfTemplate(summary: string, template: string) {
  const heading = (section: string) => /^#{1,6} +(.*\S)/.exec(section)?.[1]?.toLowerCase();
  const sections = (text: string) => text.replaceAll('\r', '').split(/^(?=#{1,6} )/m);
  const filled = new Set(sections(summary).map(heading).filter(Boolean));

  const unfilled = sections(template.replace(/<!--[^]*?-->/g, ''))
    .map((section) => section.trim())
    .filter((section) => !filled.has(heading(section)) && !summary.includes(section));

  const [first = '', ...rest] = unfilled;
  const hasRoom = filled.size === 0 && heading(first) && !first.includes('\n');

  return hasRoom
    ? { above: first, below: paragraphs(...rest) }
    : { above: '', below: paragraphs(...unfilled) };
}

export function bounded(text: string, { id }: IssueRecord, characters = PART_CHARACTERS): string {
  const notice = `_Shortened. The full text is in the git ref \`refs/shipper/issues/${id}\`._`;
  return neutraliseWithin(text, characters, notice, neutraliseForGit);
}

/** A commit's message has no use for pictures and folds. */
export function withoutEvidence(description: string): string {
  const isShippers = (block: string) =>
    isEvidenceBlock(block) || [LINES.agent, LINES.revert, LINES.unmeasured].includes(block);
  const blocks = topBlocks(description);

  return blocks.some(isShippers)
    ? paragraphs(...blocks.filter((block) => !isShippers(block)))
    : description;
}
