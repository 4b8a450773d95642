// Markdown as GitHub divides it: blocks by the parser, and the spans in which text is not prose.

import MarkdownIt, { type Token } from 'markdown-it';
import { LIMITS } from '../../core/limits.js';

// A level of list takes two of the parser's levels.
const parser = new MarkdownIt({ html: true, maxNesting: 2 * LIMITS.markdownDepth + 2 });
parser.disable(['inline', 'reference', 'table', 'lheading']);

export interface Block {
  token: Token;
  /** Its first line, and the one after its last. */
  from: number;
  to: number;
}

/** Every block, each before those that it contains. */
export function blocksOf(markdown: string): Block[] {
  return parser
    .parse(markdown, {})
    .flatMap((token) => (token.map ? [{ token, from: token.map[0], to: token.map[1] }] : []));
}

export interface Span {
  kind: 'code' | 'comment';
  start: number;
  end: number;
}

/** The code spans and HTML comments of one block, whose offsets the parser does not report. */
export function spansOf(source: string, isHtml = false): Span[] {
  const opener = isHtml ? /<!--/g : /\\[^]|`+|<!--/g;
  const lastRuns = new Map([...source.matchAll(/`+/g)].map((run) => [run[0], run.index]));
  const lastCommentEnd = source.lastIndexOf('-->');
  const spans: Span[] = [];

  for (let match = opener.exec(source); match; match = opener.exec(source)) {
    const { 0: mark, index: start } = match;

    if (mark === '<!--' && lastCommentEnd > start) {
      opener.lastIndex = source.indexOf('-->', start) + '-->'.length;
      spans.push({ kind: 'comment', start, end: opener.lastIndex });
    } else if (mark === '<!--' && isHtml) {
      return [...spans, { kind: 'comment', start, end: source.length }];
    } else if ((lastRuns.get(mark) ?? -1) > start) {
      opener.lastIndex = endOfRun(source, mark, opener.lastIndex);
      spans.push({ kind: 'code', start, end: opener.lastIndex });
    }
  }

  return spans;
}

function endOfRun(source: string, run: string, from: number): number {
  const runs = /`+/g;
  runs.lastIndex = from;

  let match = runs.exec(source);
  while (match && match[0] !== run) match = runs.exec(source);

  return match ? runs.lastIndex : source.length;
}

/** The source with each span replaced, and optionally the prose between them. */
export function replaceSpans(
  source: string,
  spans: Span[],
  inSpan: (text: string, span: Span) => string,
  between = (text: string) => text,
): string {
  let result = '';
  let at = 0;

  for (const span of spans) {
    result += between(source.slice(at, span.start));
    result += inSpan(source.slice(span.start, span.end), span);
    at = span.end;
  }

  return result + between(source.slice(at));
}
