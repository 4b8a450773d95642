// Makes issue text and agent output safe for Shipper to post. A zero-width space goes inside
// whatever GitHub or Shipper would act on, so the text looks the same and does nothing.

import { safeMessage } from './commit-message.js';
import { BREAK, contain, withoutHtml } from './contain.js';
import { paragraphs, startOf } from './markdown.js';
import { partsOf, type Part } from './parts.js';
import { readCommandLine } from './reply/command-line.js';
import { linesOf } from './reply/lines.js';
import { replaceSpans } from './reply/markdown.js';
import { plain } from './reply/plain.js';

const MARKER = /<(?=!--\s*shipper:)/gi;

const AT = /(?:(?<![a-z\d])@|&commat;|&#0*64(?!\d);?|&#x0*40(?![\da-f]);?)(?=[^\s\u200b])/gi;
const LINK = /(?<=^|[ \n(<])https?:\/\/[a-z\d-]+(?:\.[a-z\d-]+)+\/[\w./@%+=?#:~-]*/;
const LINK_OR_AT = new RegExp(`(${LINK.source})|${AT.source}`, 'gi');
const LINK_TEXT = /\[(?:(?!:\/\/)[^[\]])*\]/g;

const KEYWORD = /(?<![a-z\d])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?![a-z\d])/gi;
const ENTITY_WORD = /(?:[a-z]|&#\d{1,7};|&#x[\da-f]{1,6};)+/gi;
const GAP = /^(?:<(?!http)[^<>]*>|&(?!num;|#0*35;|#x0*23;)#?\w+;|[^a-z\d#&])*/i;
const ISSUE = /^(?:[\w./\\-]*(?:#|&num;|&#)|gh\\?-\d|(?:[^\]\n]*\])?\S*\/(?:issues|pull)\/\d)/i;

/** By name, because git would show the number of a numeric entity as a link to an issue. */
const SPELLED_BREAK = '&ZeroWidthSpace;';

/** How far after a keyword its issue is looked for, which keeps the search linear. */
const REACH = 300;

/** For Markdown that starts on a line of its own. Code keeps its text wherever that is safe. */
export function neutralise(markdown: string): string {
  const contained = contain(markdown.replace(/\r\n?/g, '\n').replace(MARKER, `<${BREAK}`));
  const quiet = partsOf(contained).map(withoutMentionsInProse).join('\n');

  return withoutCommands(withoutKeywords(quiet, codeIn(partsOf(quiet))));
}

/** For a description, which can become a commit message: the same, with no invisible character. */
export function neutraliseForGit(markdown: string): string {
  return neutralise(safeMessage(markdown))
    .replace(new RegExp(`(?<!\\\\)<${BREAK}`, 'g'), '&lt;')
    .replaceAll(BREAK, SPELLED_BREAK);
}

/** Without the breaks that neutralising put in, so no longer safe to post. */
export function asTyped(text: string): string {
  return text
    .replaceAll(BREAK, '')
    .replaceAll(SPELLED_BREAK, '')
    .replace(/&lt;(?=[a-z/!?])/gi, '<');
}

/** If it is too long, its start and then `notice`. The cut comes first: it can turn code into prose. */
export function neutraliseWithin(
  markdown: string,
  characters: number,
  notice: string,
  disarm = neutralise,
): string {
  let kept = startOf(markdown, characters);
  while (disarm(kept).length > characters) kept = startOf(kept, kept.length * 0.8);

  return paragraphs(disarm(kept), kept !== markdown && notice);
}

/** For a heading, a quotation of one line or a table cell. */
export function neutraliseLine(text: string): string {
  const line = text
    .replace(/[\r\n\u0085\u2028\u2029]+/g, ' ')
    .trim()
    .replace(/^(?=```|~~~)/, BREAK);

  // A bar can end a table cell in the middle of code.
  const [part] = line.includes('|') ? [] : partsOf(line.replace(/^[^`[]/, 'x'));
  const spans = part?.kind === 'prose' ? part.spans.filter(({ kind }) => kind === 'code') : [];
  const inProse = (prose: string) => withoutKeywords(withoutMentions(withoutHtml(prose)));

  return withoutCommands(replaceSpans(line, spans, String, inProse).replace(MARKER, `<${BREAK}`));
}

/** Tells whether an offset in the text that these parts make up is in code. */
function codeIn(parts: Part[]): (offset: number) => boolean {
  const isCode = new Uint8Array(parts.reduce((sum, { source }) => sum + source.length + 1, 0));
  let at = 0;

  for (const { source, spans } of parts) {
    for (const { kind, start, end } of spans) {
      if (kind === 'code') isCode.fill(1, at + start, at + end);
    }
    at += source.length + 1;
  }
  return (offset) => isCode[offset] === 1;
}

function withoutMentions(text: string): string {
  return text.replace(AT, `$&${BREAK}`);
}

function withoutMentionsInProse({ source, kind, spans }: Part): string {
  // An address is a link, and may hold an `@`, except in HTML or after an open bracket.
  const hasLinks = kind === 'prose' && !source.replace(LINK_TEXT, '').includes('[');

  const inProse = (prose: string) =>
    prose.replace(LINK_OR_AT, (match, link?: string) => {
      if (link === undefined) return match + BREAK;
      return hasLinks ? link : withoutMentions(link);
    });

  // A comment shows as nothing, so an `@` before it could join up with a name after it.
  return replaceSpans(
    source,
    spans,
    (text, span) => (span.kind === 'code' ? text : withoutMentions(text)),
    inProse,
  ).replace(/@(?=<!--)/g, `@${BREAK}`);
}

/** Breaks the keyword and not the reference, which stays a link. */
function withoutKeywords(text: string, isCode?: (offset: number) => boolean): string {
  return text.replace(ENTITY_WORD, (word, at: number) => {
    const letters = word.replace(/&#(\w+);/g, (_, code: string) =>
      String.fromCharCode(Number(`0${code}`)),
    );
    if (letters.search(KEYWORD) < 0 || isCode?.(at)) return word;

    const after = text.slice(at + word.length, at + word.length + REACH);
    const reference = after.replace(GAP, '');
    const mayClose = ISSUE.test(reference) || (reference === '' && after.length === REACH);

    return mayClose || letters !== word ? word.replace(/[a-z]|&#\w+;/i, `$&${BREAK}`) : word;
  });
}

/** The reader itself says which lines it would take for commands. */
function withoutCommands(text: string): string {
  const read = linesOf(text);

  const lines = text.split('\n').map((line, index) => {
    const seen = read[index];
    if (!seen || !readCommandLine(seen)) return line;

    const names = [...plain(line).matchAll(/sh?ip/gi)].map((name) => name.index + 1);
    return [0, ...names].map((start, nth) => line.slice(start, names[nth])).join(BREAK);
  });

  return lines.join('\n');
}
