// A comment as lines that know what Markdown makes of them.

import { blocksOf, replaceSpans, spansOf, type Block } from './markdown.js';
import { plain } from './plain.js';

export interface Line {
  /** As it was typed, less HTML comments. */
  text: string;
  /** `indented` is code to Markdown, but mail clients indent lists that far too. */
  kind: 'blank' | 'prose' | 'indented' | 'code' | 'quote';
  /** The line on which its outermost numbered list starts. */
  list?: number;
  /** It is indented under a numbered item, and so belongs to that. */
  nested?: boolean;
  /** It has no `>`, yet GitHub shows it inside the quotation above. */
  lazy?: boolean;
  /** It repeats one of Shipper's own comments. */
  echo?: boolean;
  /** `/shipper answer` stood before it. */
  commanded?: boolean;
}

const QUOTE_MARK = /^\s*(?:(?:[-+*]|\d+[.)])\s+)?>/;

export function linesOf(body: string): Line[] {
  const source = body
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u2007\u202f]/g, ' ');

  const lines = source.split('\n').map((text): Line => ({ text, kind: 'prose' }));
  for (const block of blocksOf(source)) mark(block, lines.slice(block.from, block.to));

  for (const line of lines) {
    if (line.kind !== 'code' && plain(line.text).trim() === '') line.kind = 'blank';
  }

  return lines;
}

function mark({ token, from }: Block, lines: Line[]): void {
  switch (token.type) {
    case 'blockquote_open':
      for (const line of lines) {
        if (!QUOTE_MARK.test(line.text)) line.lazy = true;
        else if (/^\s*>/.test(line.text)) line.kind = 'quote';
      }
      break;

    case 'ordered_list_open':
      for (const line of lines) line.list ??= from;
      break;

    case 'list_item_open':
      if (!token.info) break;
      for (const line of lines.slice(1)) line.nested ||= /^( {2}|\t)/.test(line.text);
      break;

    case 'fence':
      setKind(lines, 'code');
      break;

    case 'code_block':
      setKind(lines, 'indented');
      break;

    case 'html_block':
      markSpans(lines, true);
      if (/^\s*<blockquote\b/i.test(token.content)) setKind(lines, 'quote');
      if (/<(pre|code)\b/i.test(token.content)) setKind(lines, 'code');
      break;

    case 'inline':
      markSpans(lines, false);
  }
}

function setKind(lines: Line[], kind: Line['kind']): void {
  for (const line of lines) if (line.kind === 'prose') line.kind = kind;
}

/** Drops comments, and marks the lines that begin inside a code span. */
function markSpans(lines: Line[], isHtml: boolean): void {
  const source = lines.map(({ text }) => text).join('\n');
  const spans = spansOf(source, isHtml);
  if (spans.length === 0) return;

  // No carriage return is left in the source, so one can flag a line.
  const visible = replaceSpans(source, spans, (text, { kind }) =>
    kind === 'code' ? text.replaceAll('\n', '\n\r') : text.replace(/[^\n]+/g, ' '),
  ).split('\n');

  lines.forEach((line, index) => {
    const text = visible[index] ?? '';
    if (text.startsWith('\r')) setKind([line], 'code');
    line.text = text.replace('\r', '');
  });
}

export function isQuoted(line: Line): boolean {
  return line.kind === 'quote' || line.echo === true;
}

/** Whether the line holds something that the author wrote. */
export function isNew(line: Line): boolean {
  return line.kind !== 'blank' && !isQuoted(line);
}

/** The lines in runs that are, by turns, quoted and new. A blank line stays with the run above. */
export function runsOf(lines: Line[]): Line[][] {
  const runs: Line[][] = [];

  for (const line of lines) {
    const run = runs.at(-1);

    if (run?.[0] && (line.kind === 'blank' || isQuoted(line) === isQuoted(run[0]))) run.push(line);
    else if (line.kind !== 'blank') runs.push([line]);
  }

  return runs;
}

export function withoutTrailingRules(lines: Line[]): Line[] {
  const isRule = ({ kind, text }: Line) => kind !== 'code' && /^[-_=\s]*$/.test(plain(text));
  return lines.slice(0, lines.findLastIndex((line) => !isRule(line)) + 1);
}

/** The author's words, verbatim. A quotation that was left out leaves one blank line. */
export function textOf(lines: Line[]): string {
  const kept: string[] = [];
  let afterQuotation = false;

  for (const line of lines) {
    if (isQuoted(line)) afterQuotation = true;
    if (afterQuotation && !isNew(line)) continue;

    if (afterQuotation && kept.at(-1)?.trim()) kept.push('');
    kept.push(line.text);
    afterQuotation = false;
  }

  return kept.join('\n').trim();
}
