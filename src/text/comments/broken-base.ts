// The warning that a merge of Shipper's has turned its base red.

import type { Merge } from '../../core/issues/ending.js';
import type { BrokenBase } from '../../core/ports/forge.js';
import type { Check } from '../../core/ports/snapshot.js';
import type { IssueRecord } from '../../core/record/record.js';
import { shortSha } from '../figures.js';
import { bullets, code, paragraphs, shortened } from '../markdown.js';
import { withoutTokens } from '../tokens.js';

const CHECKS_NAMED = 5;
const LOG_LINES = 12;
const LINE_CHARACTERS = 200;

export function brokenBaseText(record: IssueRecord, merge: Merge, broken: BrokenBase): string {
  const { pull, commit, failed, log = '' } = broken;
  const more = failed.length - CHECKS_NAMED;

  const isRevertible = !record.contribution && merge.as === 'merged';
  const undo = isRevertible
    ? '`/shipper revert` opens a pull request that undoes the merge.'
    : `To undo the merge, press "Revert" on #${pull}.`;

  return paragraphs(
    `**CI on ${code(merge.base)} fails after the merge of #${pull}.** It passed before, and ` +
      `these failed on ${shortSha(commit)}:`,
    bullets([...failed.slice(0, CHECKS_NAMED).map(linked), more > 0 && `${more} more`]),
    endOf(log),
    `${undo} If the failure may be chance, run it again yourself: Shipper never does that on a base, where it may deploy.`,
  );
}

function linked({ name, url = '' }: Check): string {
  return /^https?:\/\/[^\s<>]+$/.test(url) ? `[${code(name)}](<${url}>)` : code(name);
}

/** As indented code, which no line of the log can end. */
function endOf(log: string): string {
  const lines = withoutTokens(log)
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .slice(-LOG_LINES)
    .map((line) => `    ${shortened(line, LINE_CHARACTERS)}`);

  return lines.length > 0 ? paragraphs('The first one ends with:', lines.join('\n')) : '';
}
