// The start of an item, which names its question: `1.`, `Q1:`, `#1 -`, `1b` or `Format:`.

import { readChoice } from './choice.js';
import { endOfPhrase, plain } from './plain.js';
import type { KnownQuestion } from './reading.js';

interface Head {
  number: number;
  /** What follows on the line, verbatim. */
  words: string;
  /** The question's title stands here, which no chance list would have. */
  titled: boolean;
}

const BULLET = /^\s*(?:[-+*•]\s+|#{1,6}\s+)?/;

const NUMBER =
  String.raw`(?<open>[*_\x60]{0,3})[([]?(?<prefix>(?:q|question|answer|re) ?#?|#)?` +
  String.raw`(?<digits>\d{1,3})(?!\d)(?:\ufe0f?\u20e3|[*_]{1,3}(?=[.):\s]))?` +
  String.raw`(?<mark>\\?[.)\]]\)?:?(?!\d)| ?:(?!\d)| ?(?:[-=]>|[→=、])| ?-+(?! ?\d)|,(?= ?[a-z]\b))?`;

const FIRST = new RegExp(`^${NUMBER}`, 'i');
const LATER = new RegExp(String.raw`(?<=[\s,;])${NUMBER}`, 'gi');
const AFTER_TITLE = /^[*_]*\s*(?:[:=→]|-+>?(?=\s)|$)(?:[*_]+(?=\s|$))?/;
const LETTERS = /^[a-z](?:[,&+ ]+[a-z])*[.!]?$/i;

/** The items that start on this line, or `unclear` if it may name a question but need not. */
export function headsOf(text: string, questions: KnownQuestion[]): Head[] | 'unclear' {
  const line = text.slice(BULLET.exec(plain(text))?.[0].length).trimEnd();
  const match = FIRST.exec(plain(line));

  if (!match) return titledHeads(line, questions);

  const pieces = cut(line, match, questions);
  if (pieces === 'unclear') return pieces;

  const heads = pieces.map((piece) => withoutTitle(piece, questions));
  return heads.every((head) => head !== undefined) ? heads : 'unclear';
}

interface Piece {
  number: number;
  words: string;
  /** Punctuation or a `Q` sets the number apart from a number in a sentence. */
  marked: boolean;
}

/** Cuts `1. B 2. A` in two, but not `1. B, as in version 2. It is faster`. */
function cut(line: string, first: RegExpExecArray, questions: KnownQuestion[]) {
  const find = (number: number) => questions.find((known) => known.number === number);

  const choiceOf = ({ number, words }: Piece) => {
    const question = find(number)?.question;
    const choice = question && readChoice(words, question);

    if (choice?.kind === 'certain') return choice.answer.text ? 'explained' : 'bare';
    return LETTERS.test(words) ? 'bare' : undefined;
  };

  const [whole] = piecesAt(line, [first]);
  if (!whole) return [];
  if (choiceOf(whole) === 'bare') return [whole];

  const later = [...plain(line).matchAll(LATER)].filter((match) => {
    const after = line.slice(match.index + match[0].length);
    if (match.index < first[0].length || !/\S/.test(after)) return false;

    const isAsked = find(numberOf(match)) !== undefined && numberOf(match) !== whole.number;
    return isAsked || /^ ?[a-z](?:$|[ ,;]+\d)/i.test(after);
  });

  const all = piecesAt(line, [first, ...later]);
  if (all.every(choiceOf)) return all;

  const isIssueLink = first.groups?.prefix === '#' && !find(whole.number);
  if (isIssueLink || (!whole.marked && !find(whole.number))) return [];
  if (!whole.marked) return /^[.:]\d/.test(whole.words) ? [] : 'unclear';

  const marked = piecesAt(line, [first, ...later.filter(isMarked)]);
  if (marked.length === 1) return all[0] && choiceOf(all[0]) === 'bare' ? 'unclear' : marked;

  const isCertain = marked.slice(1).every((piece, index) => {
    const before = marked[index];

    // In "1. & 2. yes" or "1. und 2. ja", what stands between the numbers only joins them.
    if (!before || (/^\P{Lu}{0,3}$/u.test(before.words) && !choiceOf(before))) return false;

    return choiceOf(before) === 'bare' || (piece.number === before.number + 1 && choiceOf(piece));
  });

  return isCertain ? marked : 'unclear';
}

function piecesAt(line: string, matches: RegExpExecArray[]): Piece[] {
  return matches.map((match, index) => {
    const next = matches[index + 1];
    const open = match.groups?.open ?? '';
    let words = line.slice(match.index + match[0].length, next?.index).trim();

    if (next) words = words.replace(/(?:[,;/|]|\band)$/, '').trimEnd();

    // The emphasis that opened before the number closes after it, or at the end of the item.
    if (open && !match[0].includes(open, open.length)) words = words.replace(open, '').trim();

    return { number: numberOf(match), words, marked: isMarked(match) };
  });
}

function numberOf(match: RegExpExecArray): number {
  return Number(match.groups?.digits);
}

function isMarked({ groups, 0: head }: RegExpExecArray): boolean {
  return Boolean(groups?.mark) || /^q/i.test(groups?.prefix ?? '') || head.includes('\u20e3');
}

/** `1. Format: B` is `1. B`. With another question's title, it is unclear which is meant. */
function withoutTitle({ number, words }: Piece, questions: KnownQuestion[]): Head | undefined {
  const own = questions.find((known) => known.number === number);
  const head = { number, words, titled: false };
  if (!own || readChoice(words, own.question).kind === 'certain') return head;

  const rest = afterTitle(words, own);
  if (rest !== undefined) return { number, words: afterTitle(rest, own) ?? rest, titled: true };

  return questions.some((other) => afterTitle(words, other)) ? undefined : head;
}

function titledHeads(line: string, questions: KnownQuestion[]): Head[] | 'unclear' {
  const named = questions.filter((known) => afterTitle(line, known) !== undefined);
  const live = named.filter(({ state }) => state !== 'closed');
  const [known, rival] = live.length > 0 ? live : named;

  if (!known) return [];
  if (rival) return 'unclear';

  const words = afterTitle(line, known) ?? '';

  const holdsAnother = [...plain(words).matchAll(/[,;.] /g)].some(({ index }) =>
    questions.some((other) => afterTitle(words.slice(index + 2), other)),
  );

  return holdsAnother ? 'unclear' : [{ number: known.number, words, titled: true }];
}

/** The words after the question's header or its full text, if they start with either. */
function afterTitle(words: string, { question }: KnownQuestion): string | undefined {
  const typed = plain(words.slice(0, question.question.length + question.header.length + 20));

  const asked = endOfPhrase(typed, 0, question.question);
  if (asked !== undefined) return words.slice(asked).replace(/^[*_]*\s*(?:[-:–—] )?/, '');

  const end = endOfPhrase(typed, 0, question.header);
  const mark = end === undefined ? undefined : AFTER_TITLE.exec(typed.slice(end))?.[0];

  return mark === undefined ? undefined : words.slice((end ?? 0) + mark.length).trim();
}
