// Shipper's part of a description that people write in too.

import { paragraphs } from './markdown.js';
import { blocksOf } from './reply/markdown.js';

const BEGIN = '<!-- shipper:begin Shipper rewrites this part. Write above or below it. -->';
const END = '<!-- shipper:end -->';

const MARKED = /^<!-- shipper:begin\b.*-->[ \t\r]*$([^]*?)^<!-- shipper:end -->/m;
const MARK = /^<!-- shipper:(?:begin\b.*|end )-->\s*/gm;

export function marked(part: string): string {
  return paragraphs(BEGIN, part, END);
}

export function hasMarkedPart(description: string): boolean {
  return description.includes('<!-- shipper:begin');
}

export function withoutMarks(description: string): string {
  return description.replace(MARK, '');
}

/**
 * Puts a new part in the place of the old. `revise` gets the old one's blocks, and says which were
 * Shipper's: the others are kept beside the new part. Without marks, all the text is looked through.
 */
export function withPartReplaced(
  description: string,
  revise: (blocks: string[]) => { part: string; isOwn: boolean[] },
): string {
  const found = MARKED.exec(description);
  const before = found ? description.slice(0, found.index) : '';
  const after = found ? description.slice(found.index + found[0].length) : '';

  const blocks = topBlocks(found?.[1] ?? withoutMarks(description));
  const { part, isOwn } = revise(blocks);

  const place = isOwn.includes(true) ? isOwn.indexOf(true) : blocks.length;
  const below = blocks.filter((_, index) => index > place && !isOwn[index]);

  return before + paragraphs(...blocks.slice(0, place), marked(part), ...below) + after;
}

/** Paragraphs, lists, code blocks and so on. Each runs to the next, so that no line is dropped. */
export function topBlocks(markdown: string): string[] {
  const lines = markdown.split(/\r\n?|\n/);
  const starts = blocksOf(lines.join('\n'))
    .filter(({ token }) => token.level === 0)
    .map(({ from }) => from);

  return [0, ...starts]
    .map((from, index) => lines.slice(from, starts[index]).join('\n').trimEnd())
    .filter(Boolean);
}
