// Markdown as GitHub parses it. Emphasis and line breaks hide nothing, so they are left as text.

import MarkdownIt, { type StateBlock, type StateInline } from 'markdown-it';
import { LIMITS } from '../../core/limits.js';

const FOOTNOTE = /\[\^([^\]\s]{1,1000})\]:[ \t]*/y;
const FOOTNOTE_INDENT = 4;

const TEXT = /[a-z\d]+|[^a-z\d\\`<![\]&]+/iy;
const ADDRESS = /(?:https?:\/\/|www\.)[^\s<]+/iy;

export const parser = new MarkdownIt({ html: true, maxNesting: 2 * LIMITS.markdownDepth + 2 });

parser.disable(['emphasis', 'strikethrough', 'newline', 'text_join']);
parser.inline.ruler.at('text', text);
parser.block.ruler.before('table', 'footnote', footnote, { alt: ['paragraph', 'reference'] });
parser.validateLink = () => true;
parser.normalizeLink = parser.normalizeLinkText = (address) => address;

/** A bare address takes in the backticks that follow it, which then open no code. */
function text(state: StateInline, silent: boolean): boolean {
  const { src, pos, posMax, linkLevel } = state;
  const isInLink = silent || linkLevel > 0;
  const match = (isInLink ? null : matchAt(ADDRESS, src, pos)) ?? matchAt(TEXT, src, pos);
  if (!match) return false;

  state.pos = Math.min(pos + match[0].length, posMax);
  if (!silent) state.pending += src.slice(pos, state.pos);
  return true;
}

/** A footnote holds blocks, as a list item does. */
function footnote(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  const { bMarks, tShift, sCount, blkIndent } = state;
  const [shift = 0, indent = 0] = [tShift[line], sCount[line]];

  const match = matchAt(FOOTNOTE, state.src, (bMarks[line] ?? 0) + shift);
  if (!match || indent - blkIndent >= FOOTNOTE_INDENT) return false;
  if (silent) return true;

  const opener = state.push('footnote_open', '', 1);
  opener.info = match[1] ?? '';

  const start = bMarks[line] ?? 0;
  bMarks[line] = start + shift + match[0].length;
  tShift[line] = 0;
  sCount[line] = state.blkIndent = blkIndent + FOOTNOTE_INDENT;
  state.md.block.tokenize(state, line, endLine);

  [bMarks[line], tShift[line], sCount[line], state.blkIndent] = [start, shift, indent, blkIndent];
  state.line = Math.max(state.line, line + 1);
  opener.map = [line, state.line];
  state.push('footnote_close', '', -1);
  return true;
}

function matchAt(pattern: RegExp, source: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(source);
}
