// Divides Markdown into prose, HTML and code, and counts as code only what surely is.

import { blocksOf, spansOf, type Span } from './reply/markdown.js';

/** After these, a backtick may belong to a link's address or title and open no code span. */
const OPEN_LINK = /\]\((?![^\s`()]*\))|^[ >]*\[[^[\]]*\]:/m;
const ADDRESS = /https?:\/\/|www\./i;

const TABLE_RULE = /^[\s>]{0,40}\|? *:?-+:? *(?:\||$)/m;

export interface Part {
  source: string;
  kind: 'prose' | 'html' | 'code';
  /** The comments, and the code that GitHub is sure to show as code. */
  spans: Span[];
  /** The line on which the list item or quotation around it starts. */
  container?: number;
}

/** The whole text in parts, which give it back when joined by newlines. */
export function partsOf(markdown: string): Part[] {
  const lines = markdown.split('\n');
  const parts: Part[] = [];
  const containers = new Map<number, number>();
  const hasFootnotes = markdown.includes('[^');
  let at = 0;

  const add = (to: number, kind: Part['kind'], container?: number, isParsed = true) => {
    const source = lines.slice(at, to).join('\n');
    if (to > at) {
      parts.push({ source, kind, container, spans: isParsed ? sureSpans(source, kind) : [] });
    }
    at = Math.max(at, to);
  };

  for (const { token, from, to } of blocksOf(markdown)) {
    if (/^(list_item|blockquote)_open$/.test(token.type)) containers.set(token.level + 1, from);
    if (!['fence', 'code_block', 'html_block', 'inline'].includes(token.type)) continue;

    const container = containers.get(token.type === 'inline' ? token.level - 1 : token.level);
    add(from, 'prose', undefined, false);

    // Indentation makes no code under a footnote, nor at the start, where it may be trimmed.
    const isUnsure = token.type === 'code_block' && (hasFootnotes || at === 0);

    if (token.type === 'html_block') add(to, 'html', container);
    else if (token.type === 'inline' || isUnsure) add(to, 'prose', container, !isUnsure);
    else add(to, 'code');
  }

  add(lines.length, 'prose', undefined, false);
  return parts;
}

/** The spans up to the first one that GitHub might read differently. */
function sureSpans(source: string, kind: Part['kind']): Span[] {
  if (kind === 'code') return [{ kind, start: 0, end: source.length }];

  const spans = spansOf(source, kind === 'html');
  const isTable = source.includes('|') && TABLE_RULE.test(source);

  const doubt = spans.findIndex((span, index) => {
    const text = source.slice(span.start, span.end);
    const before = source.slice(spans[index - 1]?.end ?? 0, span.start);

    if (isTable && /\n|(?<!\\)\|/.test(text)) return true;
    if (span.kind === 'comment' && !/^<!--(?:(?!--)[^<>`])*-->$/.test(text)) return true;
    return OPEN_LINK.test(before) || ADDRESS.test(before.split(/[ \n]/).at(-1) ?? '');
  });

  return doubt < 0 ? spans : spans.slice(0, doubt);
}
