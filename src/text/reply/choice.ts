// What the words of one item say about its question.

import {
  type Answer,
  optionLetter,
  type Question,
  recommendedAnswer,
} from '../../core/questions/question.js';
import { indexOfLetter, labelAt, mentionsIn, REASON, startOfWords } from './options.js';
import { plain } from './plain.js';

export type Choice =
  /** Options, a skip or the recommendation. `byLetter` says that no label confirms it. */
  | { kind: 'certain'; answer: Answer; byLetter: boolean }
  | { kind: 'no-such-option'; letter: string }
  | { kind: 'text' };

/** A capital that stands alone, other than the pronoun, or a small letter that ends the line. */
const OPTION_LETTER = /\b[A-HJ-Z]\b|(?<= )[a-z](?=[.!]?$)/g;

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

  const choose = question.options.filter((_, i) => indexes.has(i)).map(({ label }) => label);
  const stray = strayLetter(bare, question);

  if (words && stray.kind === 'no-such-option') return stray;
  if (wavers(words, choose, question)) return { kind: 'text' };

  const answer = words ? { choose, text: words } : { choose };

  return { kind: 'certain', answer, byLetter: chosen.every(({ byLetter }) => byLetter) };
}

/** Whether the words after a choice bring in another option, other than to give a reason. */
export function wavers(words: string, chosen: string[], question: Question): boolean {
  const typed = plain(words);
  if (REASON.test(typed)) return false;
  if (/^\(?or\b/i.test(typed)) return true;

  const isOther = (index = -1) => {
    const option = question.options[index];
    return option !== undefined && !chosen.includes(option.label);
  };

  // An A that opens a sentence is nearly always the article.
  const [first = '', ...below] = typed.split('\n');
  const letters = first.replace(/(^|[.!] )A (?!is |would |if )/g, '').match(OPTION_LETTER) ?? [];
  if (letters.some((letter) => isOther(indexOfLetter(letter)))) return true;

  // Going through the options line by line is weighing them.
  const weighed = below.flatMap((line) => {
    const [mention] = mentionsIn(line, question);
    return startOfWords(line, line, mention?.end) === undefined ? [] : [mention?.index];
  });

  if (weighed.some(isOther)) return true;
  if (question.multiSelect && isOther(labelAt(first, 0, question)?.index)) return true;

  // A label counts when it ends a clause near the start: "CSV, no wait, JSON".
  const starts = [...first.matchAll(/[^\s(]+/g)].slice(0, 3);

  return starts.some(({ index }) => {
    const label = labelAt(first, index, question);
    return label && isOther(label.index) && /^(,|\W*$)/.test(first.slice(label.end));
  });
}

function readWithoutOption(bare: string, question: Question): Choice {
  const word = bare.toLowerCase();
  const answer = word === 'recommended' ? recommendedAnswer(question) : undefined;

  if (answer) return { kind: 'certain', answer, byLetter: false };
  if (word === 'skip') return { kind: 'certain', answer: { skip: true }, byLetter: false };

  // "ac" is A and C. Letters out of order are more likely a word.
  const options = question.options.filter((_, i) => word.includes(optionLetter(i).toLowerCase()));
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
