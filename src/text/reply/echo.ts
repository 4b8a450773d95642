// Finds text that repeats Shipper's own comments. It compares words alone, because mail clients
// drop the markup and wrap the lines anew.

import { linesOf, type Line } from './lines.js';
import { wordsOf } from './plain.js';

/** Fewer words in a row than this can be the same by chance. */
const RUN = 5;

/** How many of the places where a run of words occurs are tried, which keeps the search linear. */
const PLACES = 8;

const OPTION = /^\s*[-*] \W*[A-Z]\. .*/;

/** Options, code and people's quoted words may well be typed again, and are then new. */
const COPYABLE = new RegExp(`(${OPTION.source}|^>.*|\`[^\`]*\`)`);

interface OwnWord {
  word: string;
  copyable: boolean;
  startsLine: boolean;
  endsLine: boolean;
  startsOption: boolean;
}

/** A word of the reply, with the word that it repeats and the stretch in which it does. */
interface Word {
  word: string;
  repeats?: OwnWord;
  stretch?: number;
}

/** The words of Shipper's comments: by comment, all in a row, and where each run of them begins. */
interface Index {
  comments: string[];
  each: OwnWord[][];
  own: OwnWord[];
  places: Map<string, number[]>;
}

/** Every reply in a thread is compared with the same comments, so they are read once. */
let latest: Index | undefined;

export function markEchoes(lines: Line[], ownComments: string[]): Line[] {
  const rows = lines.map(({ text }) => wordsOf(text).map((word): Word => ({ word })));
  const words = rows.flat();
  const index = indexOf(ownComments);

  // However short a comment is, all of it is no chance.
  const isWholeCopy = index.each.some((own) => own.length === words.length && isSame(own, words));
  if (isWholeCopy && words.length > 0) return lines.map((line) => ({ ...line, echo: true }));
  if (words.length < RUN) return lines;

  matchStretches(words, index);

  let start = 0;

  return lines.map((line, number) => {
    const row = rows[number] ?? [];
    const echo = isEcho(row, words[start - 1], words[start + row.length]);

    start += row.length;
    return echo ? { ...line, echo } : line;
  });
}

function indexOf(comments: string[]): Index {
  const known = latest?.comments;
  if (latest && known?.length === comments.length && comments.every((it, at) => it === known[at])) {
    return latest;
  }

  const each = comments.map(ownWords);
  const own = each.flat();
  const places = new Map<string, number[]>();

  own.forEach((_, place) => {
    const run = runAt(own, place);
    places.set(run, [place, ...(places.get(run) ?? [])].slice(0, PLACES));
  });
  return (latest = { comments: [...comments], each, own, places });
}

function ownWords(comment: string): OwnWord[] {
  let fenced = false;

  // Read as a reply is, so that hidden HTML comments are gone from both.
  return linesOf(comment).flatMap(({ text: line }) => {
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;

    const words = line
      .split(COPYABLE)
      .flatMap((part, index) => wordsOf(part).map((word) => ({ word, isMatch: index % 2 === 1 })));

    return words.map(({ word, isMatch }, index) => ({
      word,
      copyable: fenced || isMatch,
      startsLine: index === 0,
      startsOption: index === 0 && OPTION.test(line),
      endsLine: index === words.length - 1,
    }));
  });
}

function matchStretches(words: Word[], { own, places }: Index): void {
  for (let at = 0; at + RUN <= words.length;) {
    const stretches = (places.get(runAt(words, at)) ?? []).map((place) => {
      let length = RUN;
      while (own[place + length] && own[place + length]?.word === words[at + length]?.word) {
        length++;
      }
      return own.slice(place, place + length);
    });

    const longest = stretches.sort((a, b) => b.length - a.length)[0] ?? [];

    if (!isCopied(longest)) {
      words.slice(at, at + longest.length).forEach((word, offset) => {
        word.repeats = longest[offset];
        word.stretch = at;
      });
    }

    at += longest.length || 1;
  }
}

function isSame(own: OwnWord[], words: Word[]): boolean {
  return own.every(({ word }, index) => word === words[index]?.word);
}

function runAt(words: { word: string }[], start: number): string {
  const run = words.slice(start, start + RUN);
  return run.map(({ word }) => word).join(' ');
}

/** One word of prose beside a copied example can be chance. Two options in a row cannot. */
function isCopied(stretch: OwnWord[]): boolean {
  const prose = stretch.filter(({ copyable }) => !copyable);
  return prose.length < 2 && stretch.filter(({ startsOption }) => startsOption).length < 2;
}

/** A short answer such as `A` can extend a stretch by chance, but then it ends in mid-line. */
function isEcho(row: Word[], before?: Word, after?: Word): boolean {
  const [first, last] = [row[0], row.at(-1)];
  if (!first?.repeats || !last?.repeats || row.some(({ repeats }) => !repeats)) return false;
  if (row.length >= RUN) return true;

  const startsWell = first.repeats.startsLine || before?.stretch === first.stretch;
  const endsWell = last.repeats.endsLine || after?.stretch === last.stretch;
  return startsWell && endsWell;
}
