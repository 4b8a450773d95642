// What the words of one item say about its question.

import { recommendedAnswer, type Answer, type Question } from '../../core/question.js';
import { endOfPhrase, plain } from './plain.js';

export type Choice =
  /** Options, a skip or the recommendation. `byLetter` says that no label confirms it. */
  | { kind: 'certain'; answer: Answer; byLetter: boolean }
  | { kind: 'no-such-option'; letter: string }
  | { kind: 'text' };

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
const JOINER = /(?:[\s,;+&]|and\b|(?<=\s)[-*] )+[*_`"'(]*/iy;
const REASON = /^(?:because|since|please|thanks)\b/i;

/** What sets a choice apart from the words after it. */
const BREAK = /[.!]*\s*$| *(?:[,;]|[.:!]+(?=\s|\P{ASCII})|-+(?=\s)|\n)[ \t]*| +-+| +(?=\()/uy;

export function readChoice(text: string, question: Question): Choice {
  const typed = plain(text);
  const mentions = mentionsIn(typed, question);

  // "A, C is slow" names two options, but only the first stands apart from the words.
  const last = mentions.findLastIndex(({ end }) => startOfWords(text, typed, end) !== undefined);
  const chosen = mentions.slice(0, last + 1);
  const start = startOfWords(text, typed, chosen.at(-1)?.end);

  const bare = typed.length < 80 ? typed.replace(/[*_`"'()[\].!]/g, '').trim() : '';
  if (start === undefined) return readWithoutOption(bare, question);

  const indexes = new Set(chosen.map(({ index }) => index));
  const words = text.slice(start).trim();

  if (indexes.size > 1 && !question.multiSelect) return { kind: 'text' };
  if (wavers(plain(words), indexes, question)) return strayLetter(bare, question);

  const choose = question.options.filter((_, i) => indexes.has(i)).map(({ label }) => label);
  const answer = words ? { choose, text: words } : { choose };

  return { kind: 'certain', answer, byLetter: chosen.every(({ byLetter }) => byLetter) };
}

function mentionsIn(typed: string, question: Question): Mention[] {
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
function labelAt(typed: string, at: number, { options }: Question): Mention | undefined {
  const [best, rival] = options
    .flatMap(({ label }, index) => {
      const end = endOfPhrase(typed, at, label.replace(/(?<=\p{L})[.!]$/u, ''));
      return end === undefined ? [] : [{ index, end, byLetter: false }];
    })
    .sort((a, b) => b.end - a.end);

  return best?.end === rival?.end ? undefined : best;
}

/** Where the person's own words start, if a choice that ends at `end` stands apart from them. */
function startOfWords(text: string, typed: string, end?: number): number | undefined {
  if (end === undefined) return undefined;

  BREAK.lastIndex = end;
  if (BREAK.test(typed)) return BREAK.lastIndex;
  if (text.charAt(end) === '—') return end + 1;

  const rest = typed.slice(end).trimStart();
  return REASON.test(rest) || /^[👍✅]/u.test(rest) ? end : undefined;
}

/** Whether the words after a choice bring in another option, other than to give a reason. */
function wavers(words: string, chosen: Set<number>, question: Question): boolean {
  if (REASON.test(words)) return false;
  if (/^\(?or\b|^[a-z][.!]?$/i.test(words)) return true;

  const isOther = (index: number) => index in question.options && !chosen.has(index);
  const [firstLine = ''] = words.split('\n', 1);

  // An A that opens a sentence is nearly always the article.
  const letters = firstLine.replace(/(^|[.!] )A (?!is |would |if )/g, '').match(/\b[A-HJ-Z]\b/g);
  if (letters?.some((letter) => isOther(indexOfLetter(letter)))) return true;

  // So does a label that ends a clause near the start: "CSV, no wait, JSON".
  const opening = firstLine.slice(0, 40);

  return [...opening.matchAll(/(?<=^|[\s(])[\p{L}\p{N}]/gu)].some(({ index }) => {
    const label = labelAt(words, index, question);
    if (!label || !isOther(label.index)) return false;

    const endsWords = /^\W*$/.test(words.slice(label.end, label.end + 5));
    const clauses = opening.slice(0, index).trim().split(/\s+/);
    return (endsWords || words.charAt(label.end) === ',') && clauses.length <= 2;
  });
}

function readWithoutOption(bare: string, question: Question): Choice {
  const word = bare.toLowerCase();
  const answer = word === 'recommended' ? recommendedAnswer(question) : undefined;

  if (answer) return { kind: 'certain', answer, byLetter: false };
  if (word === 'skip') return { kind: 'certain', answer: { skip: true }, byLetter: false };

  // "ac" is A and C. Letters out of order are more likely a word.
  const options = question.options.filter((_, i) => word.includes(String.fromCharCode(97 + i)));
  const isRunOfLetters = options.length === word.length && word.split('').sort().join('') === word;

  if (question.multiSelect && word.length > 1 && isRunOfLetters) {
    const choose = options.map(({ label }) => label);
    return { kind: 'certain', answer: { choose }, byLetter: true };
  }

  return strayLetter(bare, question);
}

function strayLetter(bare: string, question: Question): Choice {
  const words = bare.replace(/^option /i, '').split(/[\s,&+]+(?:and )?/);
  const letter = words.find((word) => !(indexOfLetter(word) in question.options));
  const areLetters = words.every((word) => /^[a-z]$/i.test(word));

  if (letter && areLetters && (words.length === 1 || question.multiSelect)) {
    return { kind: 'no-such-option', letter: letter.toUpperCase() };
  }

  return { kind: 'text' };
}

function indexOfLetter(letter: string): number {
  return letter.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0);
}

/** The offset after whatever the sticky pattern matches at `at`. */
function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}
