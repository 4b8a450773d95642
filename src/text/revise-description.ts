// Brings a description up to date. Only what Shipper can tell that it wrote itself is ever removed,
// so a person's words survive even between the marks, or in a description that has none.

import type { PullText } from '../core/ports/forge.js';
import type { PostOf } from '../core/projection/outbox.js';
import { decisionsIn } from '../core/questions/decisions.js';
import type { IssueRecord } from '../core/record/record.js';
import { assumptionLine } from './assumptions.js';
import { safeMessage, safeTitle } from './commit-message.js';
import { topBlocks, withPartReplaced } from './marked-part.js';
import { asTyped } from './neutralise.js';
import { bounded, changeLine, decisionLine, LINES, ownPart, summariesOf } from './pull-request.js';
import { isEvidenceBlock } from './verification/evidence.js';

const BOX = /^(\s*(?:[-*+]|\d+[.)]) +)\[[ xX]\]/gm;

/** The record no longer has these: results of checks, and the words of a comment that was deleted. */
const GENERATED = [
  /^(## Checks that Shipper ran|## The change|On ([\da-f]{7}|an earlier commit):|None.* no `checks`\.)$/,
  /^- `.*`: (✅|❌|⚠️) (passed|failed).* \([\d a-z.]+\)$/,
  /^- .*\? \*\*.*\*\* \([^()]+\)$/,
];

/** The three blocks of the folded cost. */
const COST = [
  /^<details>\n<summary>Cost (until this was opened|when this was written)<\/summary>$/,
  /^(None was reported\.|[^\n]*(tokens|of runner time|\$[\d.]+))$/,
  /^<\/details>$/,
];

export function revisedText(
  record: IssueRecord,
  { title, body }: PullText,
  retitle?: PostOf<'description'>['retitle'],
): PullText {
  const safe = (text: string) => safeTitle(text, record.github);
  const isOutdated = retitle && safe(title) === safe(retitle.from);

  return {
    title: (isOutdated && safe(retitle.to)) || title,
    body: revisedDescription(record, body),
  };
}

function revisedDescription(record: IssueRecord, description: string): string {
  const summaries = summariesOf(record).map((summary) => bounded(summary, record));
  const isGenerated = generatedLines(record);

  return withPartReplaced(description, (blocks) => {
    // Each is looked for once: a person may have written the same heading or closing tag.
    const written = summaries.flatMap(topBlocks).map(comparable);
    const cost = blocks.findIndex((_, at) =>
      COST.every((each, nth) => each.test(blocks[at + nth] ?? '')),
    );

    const isOwn = blocks.map((block, index) => {
      if (cost >= 0 && index >= cost && index < cost + COST.length) return true;

      const at = written.indexOf(comparable(block));
      if (at >= 0) written.splice(at, 1);
      return at >= 0 || isEvidenceBlock(block) || block.split('\n').every(isGenerated);
    });

    const own = blocks.filter((_, index) => isOwn[index]);
    return { part: withTicks(ownPart(record), own, summaries), isOwn };
  });
}

function generatedLines(record: IssueRecord): (line: string) => boolean {
  const changes = (record.proposal?.updates ?? []).filter((update) => update.kind === 'change');
  const questions = record.rounds.flatMap((round) => round.questions);
  const items = [
    ...questions.map(assumptionLine),
    ...decisionsIn([record]).map(decisionLine),

    ...changes.map(changeLine),
  ];
  const known = new Set(
    [...Object.values(LINES), ...items.map((item) => `- ${item}`)].map(comparable),
  );

  return (line) => known.has(comparable(line)) || GENERATED.some((form) => form.test(line));
}

/** The same whichever release made the text safe, and whichever boxes are ticked. */
function comparable(text: string): string {
  return withoutTicks(safeMessage(asTyped(text))).trim();
}

function withoutTicks(text: string): string {
  return text.replace(BOX, '$1[ ]');
}

/** A box that a person ticked or cleared stays that way. */
function withTicks(part: string, oldBlocks: string[], summaries: string[]): string {
  const linesOf = (texts: string[]) => texts.flatMap((text) => text.split('\n'));
  const written = new Set(linesOf(summaries));

  const changed = linesOf(oldBlocks).filter((line) => !written.has(line));
  const byText = new Map(changed.map((line) => [withoutTicks(line), line]));

  return linesOf([part])
    .map((line) => byText.get(withoutTicks(line)) ?? line)
    .join('\n');
}
