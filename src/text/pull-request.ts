// The title and the description of Shipper's pull request.

import { assumptionsOf } from '../core/assumptions.js';
import { decisionsIn, type Decision } from '../core/decisions.js';
import type { CheckResult } from '../core/outcome.js';
import { definitionOf } from '../core/pipeline.js';
import type { Update } from '../core/proposal.js';
import type { IssueRecord } from '../core/record.js';
import { assumptionLine } from './assumptions.js';
import { safeTitle } from './commit-message.js';
import { deciderOf } from './decider.js';
import { duration, shortSha, spendOf } from './figures.js';
import { bullets, code, folded, paragraphs, shortened } from './markdown.js';
import { marked } from './marked-part.js';
import { neutraliseForGit, neutraliseWithin } from './neutralise.js';

/** Together these stay under GitHub's 65,536 characters, with room for what people add. */
const PART_CHARACTERS = 15_000;
const LIST_CHARACTERS = 8_000;

const RESULTS: Record<CheckResult['result'], string> = {
  passed: '✅ passed',
  failed: '❌ failed',
  'fails-on-base': '⚠️ failed, as it does on the base branch',
};

const CHANGES_SHOWN = 10;

/** In a request that became a decision. That is on one line, and may have been cut. */
const SUGGESTION = /(`{3,9})suggestion .*?(\1|…|$)/g;

export const LINES = {
  assumed: '## Assumed, because nobody answered',
  afterAssumed: '## The change',
  changes: '## Changes since that was written',
  decisions: '## Decisions',
  checks: '## Checks that Shipper ran',
  earlier: 'On an earlier commit:',
  noChecks: 'None, because the settings list no `checks`.',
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
    `Closes #${record.github ?? record.id}`,
    bounded(above, record),
    marked(ownPart(record)),
    bounded(below, record),
  );
}

/** Each summary that the description has had, oldest first. */
export function summariesOf({ documents, proposal, title }: IssueRecord): string[] {
  const first = documents.find(({ step }) => definitionOf(step).describesPullRequest);
  const later = (proposal?.updates ?? []).filter(({ kind }) => kind === 'summary');

  return [first?.text ?? title, ...later.map(({ text }) => text)];
}

export function ownPart(record: IssueRecord): string {
  const { proposal, checkedAt = record.branch?.revision, unchecked } = record;
  const list = (items: string[]) => bounded(bullets(items), record, LIST_CHARACTERS);

  const updates = proposal?.updates ?? [];
  const changes = updates
    .slice(updates.findLastIndex(({ kind }) => kind === 'summary') + 1)
    .filter((update) => update.kind === 'change')
    .slice(-CHANGES_SHOWN)
    .map(changeLine);
  const decisions = decisionsIn([record])
    .filter(({ standing }) => standing === 'current')
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
    .map(decisionLine);
  const checks = record.checks.map(
    ({ command, result, seconds }) => `${code(command)}: ${RESULTS[result]} (${duration(seconds)})`,
  );

  const assumptions = assumptionsOf(record).map(assumptionLine);

  return paragraphs(
    assumptions.length > 0 && paragraphs(LINES.assumed, list(assumptions), LINES.afterAssumed),
    bounded(summariesOf(record).at(-1) ?? '', record),
    changes.length > 0 && paragraphs(LINES.changes, list(changes)),
    decisions.length > 0 && paragraphs(LINES.decisions, list(decisions)),
    LINES.checks,
    checks.length > 0 && checkedAt && (unchecked ? LINES.earlier : `On ${shortSha(checkedAt)}:`),
    list(checks) || LINES.noChecks,
    folded('Cost when this was written', spendOf(record) || 'None was reported.'),
  );
}

/** Results are replaced in the record, so old ones are known by their form. */
export function isCheckLine(line: string): boolean {
  const [, result] = /^- `.*`: (.*) \([\d a-z.]+\)$/.exec(line) ?? [];
  return /^On [\da-f]{7}:$/.test(line) || Object.values(RESULTS).some((each) => each === result);
}

export function changeLine({ revision, text }: Extract<Update, { kind: 'change' }>): string {
  return `${shortSha(revision)}: ${shortened(text, 300)}`;
}

export function decisionLine(decision: Decision): string {
  const question = shortened(decision.question, 200);
  const answer = shortened(decision.answer.trim().replace(SUGGESTION, '(a suggested change)'), 300);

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
