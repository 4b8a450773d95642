// The description of Shipper's pull request.

import { decisionsIn, type Decision } from '../core/decisions.js';
import type { CheckResult } from '../core/outcome.js';
import { definitionOf } from '../core/pipeline.js';
import type { IssueRecord } from '../core/record.js';
import { deciderOf } from './decider.js';
import { duration, shortSha, spendOf } from './figures.js';
import { bullets, code, folded, paragraphs, shortened } from './markdown.js';
import { neutraliseWithin } from './neutralise.js';

/** Together these stay under GitHub's 65,536 characters, with room for what neutralising adds. */
const PART_CHARACTERS = 15_000;

const RESULTS: Record<CheckResult['result'], string> = {
  passed: '✅ passed',
  failed: '❌ failed',
  'fails-on-base': '⚠️ failed, as it does on the base branch',
};

export function pullRequestBody(record: IssueRecord, template: string | undefined): string {
  const described = record.documents.find(({ step }) => definitionOf(step).describesPullRequest);
  const summary = described?.text ?? record.title;

  const decisions = decisionsIn([record])
    .filter(({ standing }) => standing === 'current')
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
    .map(decisionLine);
  const checks = record.checks.map(
    ({ command, result, seconds }) => `${code(command)}: ${RESULTS[result]} (${duration(seconds)})`,
  );

  return paragraphs(
    `Closes #${record.github ?? record.id}`,
    ...inTemplate(summary, template ?? '').map((part) => bounded(part, record)),
    decisions.length > 0 && `## Decisions\n\n${bounded(bullets(decisions), record)}`,
    '## Checks that Shipper ran',
    checks.length > 0 &&
      record.branch &&
      (record.unchecked ? 'On an earlier commit:' : `On ${shortSha(record.branch.revision)}:`),
    bounded(bullets(checks), record) || 'None, because the settings list no `checks`.',
    folded('Cost before this pull request was opened', spendOf(record) || 'None was reported.'),
  );
}

function decisionLine(decision: Decision): string {
  const question = shortened(decision.question, 200);
  const answer = shortened(decision.answer.trim(), 300);

  return `${question} **${answer}** (${deciderOf(decision)})`;
}

/**
 * The agent is told to fill the template in. What it left out is kept for a person to see, and a
 * summary that has no heading goes under the template's first, if nothing else is there.
 */
function inTemplate(summary: string, template: string): string[] {
  const heading = (section: string) => /^#{1,6} +(.*\S)/.exec(section)?.[1]?.toLowerCase();
  const sections = (text: string) => text.replaceAll('\r', '').split(/^(?=#{1,6} )/m);
  const filled = new Set(sections(summary).map(heading).filter(Boolean));

  const unfilled = sections(template.replace(/<!--[^]*?-->/g, ''))
    .map((section) => section.trim())
    .filter((section) => !filled.has(heading(section)) && !summary.includes(section));

  const [first = '', ...rest] = unfilled;
  const hasRoom = filled.size === 0 && heading(first) && !first.includes('\n');

  return hasRoom
    ? [paragraphs(first, summary), paragraphs(...rest)]
    : [summary, paragraphs(...unfilled)];
}

function bounded(text: string, { id }: IssueRecord): string {
  const notice = `_Shortened. The full text is in the git ref \`refs/shipper/issues/${id}\`._`;
  return neutraliseWithin(text, PART_CHARACTERS, notice);
}
