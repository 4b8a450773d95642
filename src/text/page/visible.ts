// Markdown without what GitHub's page hides. It goes the way of the page: first the Markdown is
// parsed, and then the HTML in it. Only what the parser accounts for is kept.

import type { Token } from 'markdown-it';
import { asBlock, visibleHtml } from './html.js';
import { Literals, visibleInline } from './inline.js';
import { hasInvisible, withoutInvisible } from './invisible.js';
import { parser } from './parser.js';

/** Blank lines, rules, and the lines under a heading or a table's head. */
const ONLY_MARKS = /^[\s>|:=*_+.)\d-]*$/;
const LANGUAGE = /^\s?[\w+#.-]{1,24}(?!\S)/;
const ENTITY = /&(?:#\d+|#x[\da-f]+|[a-z]{2,32}(?=;));?/gi;
const PHANTOM = /\\[hv]?phantom\s*\{(?:[^{}]|\{[^{}]*\})*\}/g;

/** A maintainer saw what they typed, so their `Optional<User>` stays even outside code. */
export function visibleText(markdown: string, { byMaintainer = false } = {}): string {
  const source = markdown.replace(/\r\n?/g, '\n').replace(/[\0\ufdd0-\ufdd5]/g, '\ufffd');
  const literals = new Literals();

  const html = visibleHtml(visibleBlocks(source, literals), byMaintainer);
  const prose = withoutInvisible(html.replace(PHANTOM, '').replace(ENTITY, decodedIfInvisible));

  if (literals.restore(prose) === source) return markdown;
  return literals.restore(prose.replace(/\n(?:[ \t]*\n){2,}/g, '\n\n').trim());
}

function visibleBlocks(source: string, literals: Literals): string {
  const lines = source.split('\n');
  const shown = lines.map((line): string | undefined =>
    ONLY_MARKS.test(line) ? literals.holdBrackets(line) : undefined,
  );
  const written = new Set();

  const visibleIn = ({ type, children, content }: Token) =>
    type === 'inline' ? visibleInline(children ?? [], literals, written) : content.trim();

  const tokens = parser.parse(source, {});
  const cited = citedFootnotes(tokens);
  let hiddenUntil = 0;

  for (const [index, token] of tokens.entries()) {
    if (!token.map || token.map[0] < hiddenUntil) continue;

    const [from, to] = token.map;
    const line = lines[from] ?? '';
    const put = (text: string) => (shown.fill(undefined, from, to)[from] = text);
    const putCode = (code: string[]) => put(asBlock(literals.holdCode(code.join('\n')), 'pre'));

    switch (token.type) {
      case 'footnote_open':
        // Only the first with a label is shown, and only if the text refers to it.
        if (cited.delete(token.info.toLowerCase())) break;
        put('');
        hiddenUntil = to;
        break;
      case 'fence':
        putCode([fenceOf(line, token), ...lines.slice(from + 1, to)]);
        break;
      case 'code_block':
        putCode(lines.slice(from, to));
        break;
      case 'tr_open':
        put(inRow(line, cellsAfter(tokens, index), visibleIn, literals));
        hiddenUntil = to;
        break;
      case 'inline':
      case 'html_block': {
        const text = inPlace(line, token, visibleIn(token), literals);
        put(asBlock(text, ...elementsAround(token, tokens[index - 1])) + endingOf(lines[to - 1]));
      }
    }
  }

  return shown.filter((text) => text !== undefined).join('\n');
}

/** With the marks of the lists, quotations and heading that stand before it on its first line. */
function inPlace(line: string, { content }: Token, text: string, literals: Literals): string {
  const [start = ''] = content.trimStart().split('\n', 1);
  const marks = line.slice(0, Math.max(0, line.lastIndexOf(start)));
  const indent = literals.holdBrackets(marks.replace(/[^\s>]/g, ' ').slice(0, 80));

  return literals.holdBrackets(marks) + text.replaceAll('\n', `\n${indent}`);
}

/** The paragraphs of a tight list have no element of their own. */
function elementsAround({ type }: Token, opener: Token | undefined): string[] {
  if (type === 'html_block' || !opener) return [];
  return opener.hidden ? ['ul', 'li'] : [opener.tag];
}

function endingOf(line = ''): string {
  return line.slice(line.trimEnd().length);
}

/** Cells past the last column have no token, and are not shown. */
function inRow(line: string, cells: Token[], visibleIn: (cell: Token) => string, held: Literals) {
  const escaped = (text: string) => text.replaceAll('|', '\\|');
  let row = '';
  let at = 0;

  for (const cell of cells) {
    const start = line.indexOf(escaped(cell.content), at);
    if (start < 0) break;

    row +=
      held.holdBrackets(line.slice(at, start)) + asBlock(escaped(visibleIn(cell)), 'table', 'td');
    at = start + escaped(cell.content).length;
  }
  return row + (/^[\s|]*/.exec(line.slice(at))?.[0] ?? '');
}

function cellsAfter(tokens: Token[], row: number): Token[] {
  let end = row;
  while (tokens[end]?.type !== 'tr_close') end++;

  return tokens.slice(row, end).filter(({ type }) => type === 'inline');
}

/** The page shows nothing of a fence's first line. The language is kept, as it only colours the code. */
function fenceOf(line: string, { markup, info }: Token): string {
  return line.slice(0, line.indexOf(markup)) + markup + (LANGUAGE.exec(info)?.[0] ?? '');
}

function citedFootnotes(tokens: Token[]): Set<string> {
  const cited = new Set<string>();
  let depth = 0;

  for (const { type, nesting, children } of tokens) {
    if (type.startsWith('footnote_')) depth += nesting;

    const texts = depth > 0 ? [] : (children ?? []).filter((child) => child.type === 'text');
    for (const { content } of texts) {
      for (const [label] of content.matchAll(/(?<=\[\^)[^[\]\s]+(?=\])/g)) {
        cited.add(label.toLowerCase());
      }
    }
  }
  return cited;
}

function decodedIfInvisible(entity: string): string {
  const character = parser.utils.unescapeAll(
    entity.replace(/^(&#x?)0+/i, '$1').replace(/;?$/, ';'),
  );
  return hasInvisible(character) ? character : entity;
}
