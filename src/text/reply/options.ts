// Finds a question's options in a person's words.

import type { Question } from '../../core/questions/question.js';
import { endOfPhrase } from './plain.js';

/** An option as it is named in the text: by letter, by label or by both. */
interface Mention {
  index: number;
  end: number;
  byLetter: boolean;
}

const OPENING = /(?:[\s*_`"'([]|[-+•] )*/y;
const CLOSING = /[*_`"')\]]*/y;
const LETTER = /(?:option )?[*_`]*([a-z])(?![\p{L}\p{N}]|'\p{L})/iuy;
const BETWEEN_NAMES = /[*_`"')\].:=]* *(?:- )?[*_`"'(]*/y;
const JOINER = /(?:[\s,、;+&]|and\b|(?<=\s)[-*] )+[*_`"'(]*/iy;
export const REASON = /^(?:because|since|please|thanks)\b/i;

/** What sets a choice apart from the words after it. */
const BREAK = /[.!]*\s*$| *(?:[,、;]|[.:!]+(?=\s|\P{ASCII})|-+(?=\s)|\n)[ \t]*| +-+| +(?=\()/uy;

/** The options that the plain text opens with. */
export function mentionsIn(typed: string, question: Question): Mention[] {
  const mentions: Mention[] = [];
  let at = skip(OPENING, typed, 0);

  while (mentions.length <= question.options.length) {
    const mention = mentionAt(typed, at, question);
    if (!mention) break;

    mentions.push(mention);
    at = skip(JOINER, typed, mention.end);
    if (at === mention.end) break;
  }

  return mentions;
}

function mentionAt(typed: string, at: number, question: Question): Mention | undefined {
  const letter = letterAt(typed, at, question);
  const label = labelAt(typed, at, question);

  // Where one option's label is another's letter, only both together settle it.
  const first = label && label.end >= (letter?.end ?? 0) ? label : letter;
  if (!first) return undefined;

  const next = skip(BETWEEN_NAMES, typed, first.end);
  const isTie = letter && letter.end === label?.end;
  const second = (first.byLetter || isTie ? labelAt : letterAt)(typed, next, question);
  const named = isTie ? letter : first;

  const isNamedTwice = second?.index === named.index;
  if (isNamedTwice && startOfWords(typed, typed, skip(CLOSING, typed, second.end)) !== undefined) {
    return { index: named.index, end: skip(CLOSING, typed, second.end), byLetter: false };
  }

  if (isTie && letter.index !== label.index) return undefined;
  return { ...named, end: skip(CLOSING, typed, named.end) };
}

function letterAt(typed: string, at: number, { options }: Question): Mention | undefined {
  LETTER.lastIndex = at;
  const index = indexOfLetter(LETTER.exec(typed)?.[1] ?? '');

  return options[index] ? { index, end: LETTER.lastIndex, byLetter: true } : undefined;
}

/** The longest label that stands here, unless two fit alike. */
export function labelAt(typed: string, at: number, { options }: Question): Mention | undefined {
  const [best, rival] = options
    .flatMap(({ label }, index) => {
      const end = endOfPhrase(typed, at, label.replace(/(?<=\p{L})[.!]$/u, ''));
      return end === undefined ? [] : [{ index, end, byLetter: false }];
    })
    .sort((a, b) => b.end - a.end);

  return best?.end === rival?.end ? undefined : best;
}

/** Where the person's own words start, if a choice that ends at `end` stands apart from them. */
export function startOfWords(text: string, typed: string, end?: number): number | undefined {
  if (end === undefined) return undefined;

  BREAK.lastIndex = end;
  if (BREAK.test(typed)) return BREAK.lastIndex;
  if (text.charAt(end) === '—') return end + 1;

  const rest = typed.slice(end).trimStart();
  return REASON.test(rest) || /^[👍✅]/u.test(rest) ? end : undefined;
}

export function indexOfLetter(letter: string): number {
  return letter.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0);
}

/** The offset after whatever the sticky pattern matches at `at`. */
function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}
