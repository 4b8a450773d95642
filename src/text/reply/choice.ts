// What the words of one item say about its question.

import { recommendedAnswer, type Answer, type Question } from '../../core/question.js';
import { indexOfLetter, labelAt, mentionsIn, REASON, startOfWords } from './options.js';
import { plain } from './plain.js';

export type Choice =
  /** Options, a skip or the recommendation. `byLetter` says that no label confirms it. */
  | { kind: 'certain'; answer: Answer; byLetter: boolean }
  | { kind: 'no-such-option'; letter: string }
  | { kind: 'text' };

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

/** Whether the words after a choice bring in another option, other than to give a reason. */
function wavers(words: string, chosen: Set<number>, question: Question): boolean {
  if (REASON.test(words)) return false;
  if (/^\(?or\b|^[a-z][.!]?$/i.test(words)) return true;

  const isOther = (index: number) => index in question.options && !chosen.has(index);
  const [firstLine = ''] = words.split('\n', 1);

  // An A that opens a sentence is nearly always the article.
  const letters = firstLine.replace(/(^|[.!] )A (?!is |would |if )/g, '').match(/\b[A-HJ-Z]\b/g);
  if (letters?.some((letter) => isOther(indexOfLetter(letter)))) return true;

  // A label counts when it ends a clause near the start: "CSV, no wait, JSON".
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
