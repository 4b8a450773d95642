// Text for git: titles and commit messages. GitHub acts on some phrases in them, even in code marks.
// History is read by people and searched by tools, so those are reworded, and nothing is hidden.

import { LIMITS } from '../core/limits.js';
import type { Author } from '../core/runs/holder.js';
import { oneLine, startOf } from './markdown.js';

/** It ends Shipper's commits on other people's branches. The workflow knows their CI by it. */
export const ADDED_BY = 'Added-by: Shipper';

const INVISIBLE = /(?![\t\n\r\v\f])[\p{Default_Ignorable_Code_Point}\p{Cc}]/u;

/** Emoji, and scripts such as Persian, are spelled with joiners and variation selectors. */
const SPELLING =
  /(?<=[\p{L}\p{M}\p{Emoji}])(?<=\P{ASCII})(?:\p{Join_Control}|\ufe0e|\ufe0f)|\ufe0f(?=\u20e3)/u;
const HIDDEN = new RegExp(`(${SPELLING.source})|${INVISIBLE.source}`, 'gu');

const SKIP_MARKER = /\[\s*((?:skip|no)[\s_-]+(?:ci|actions)|(?:ci|actions)[\s_-]+skip)\s*\]/gi;
const SKIP_TRAILER = /(skip-checks)\s*:\s*(true)/gi;

const KEYWORD = /(?<![a-z\d])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[\s:]*/;
const REFERENCE =
  /(?:#|GH-)(\d+)|(?<=[\s:])(?:[\w./-]{1,200}#\d|(?:https?:\/\/)?[\w.:/-]{1,300}\/(?:issues|pull)\/\d)/;
const CLOSING = new RegExp(`(${KEYWORD.source})(?=${REFERENCE.source})`, 'gi');

/** It starts CI, and closes no issue but `ownIssue`. References and names stay as they are. */
export function safeMessage(text: string, ownIssue?: number): string {
  return withoutClosing(withoutSkipMarkers(withoutInvisible(text)), ownIssue);
}

/** The same, as one line that GitHub accepts for a title. */
export function safeTitle(text: string, ownIssue?: number): string {
  const line = oneLine(safeMessage(oneLine(withoutInvisible(text)), ownIssue));
  if (line.length <= LIMITS.titleCharacters) return line;

  // A number that is cut short would name another issue.
  const start = startOf(line, LIMITS.titleCharacters - 1).replace(/[#\d]+$/, '');
  return `${start.trimEnd()}…`;
}

export function withoutInvisible(text: string): string {
  return text.replace(HIDDEN, '$1');
}

/** `[skip ci]` becomes `(skip ci)`. */
export function withoutSkipMarkers(text: string): string {
  return text.replace(SKIP_MARKER, '($1)').replace(SKIP_TRAILER, '$1 ($2)');
}

/** `fixes #2` becomes `fixes issue #2`, which links to the issue and leaves it open. */
function withoutClosing(text: string, ownIssue?: number): string {
  return text.replace(CLOSING, (keyword, _, number?: string) => {
    if (number !== undefined && Number(number) === ownIssue) return keyword;
    return /\s$/.test(keyword) ? `${keyword}issue ` : `${keyword} issue `;
  });
}

/** Adds to the trailers that end the message, unless it is among them. */
export function withTrailer(message: string, trailer: string): string {
  const text = message.trimEnd();
  const [, ...body] = text.split(/\n\s*\n/);
  const last = body.at(-1)?.split('\n') ?? [];
  if (last.includes(trailer)) return message;

  const hasTrailers = last.length > 0 && last.every((line) => /^[\w-]+: /.test(line));
  return `${text}${hasTrailers ? '\n' : '\n\n'}${trailer}\n`;
}

export function withSignOff(message: string, author: Author): string {
  return withTrailer(message, `Signed-off-by: ${addressOf(author)}`);
}

export function addressOf({ name, email }: Author): string {
  return `${name} <${email}>`;
}
