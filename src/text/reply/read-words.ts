// Decides whom the words of a comment are for, and whether they are answers or a note.

import { announces, readBare, readItems } from './answers.js';
import { readChoice } from './choice.js';
import { divide, type Item } from './items.js';
import { isNew, isQuoted, textOf, type Line } from './lines.js';
import { runsOf } from './new-lines.js';
import { plain } from './plain.js';
import { noteOf, quotationReader } from './quoted.js';
import type { ReplyContext, WordsReading } from './reading.js';

/** A mention, alone or after a greeting of a word or so. */
const ADDRESS = /^\W{0,3}(?:\p{L}+[,:!]?\s+)?@([a-z\d][\w/-]*)/iu;
const OWN_NAME = /shipper|^github-actions$/i;

/** `undefined` if the words are not meant for Shipper. With `commanded` they always are. */
export function readWords(
  lines: Line[],
  context: ReplyContext,
  commanded: boolean,
): WordsReading | undefined {
  const readQuotation = quotationReader(context);
  const division = divide(lines, context.questions, readQuotation);
  const { items, lead } = division;

  const quotes = runsOf(lines).some((run) => run.some(isQuoted) && readQuotation(run).ofQuestions);
  const choices = items.filter((item) => isChoice(item, context)).length;
  const note: WordsReading = { outcome: 'note', note: noteOf(lines, readQuotation) };

  if (!commanded && addressesAnother(lines)) {
    return quotes || (choices > 0 && choices === items.length) ? note : undefined;
  }

  const isMeant = commanded || quotes || context.asked;

  if (items.length === 0) {
    // A short reply below someone else's words responds to those.
    const isAside = !quotes && lines.find(({ kind }) => kind !== 'blank')?.kind === 'quote';
    const reading = isAside && !commanded ? undefined : readBare(lines, context, commanded);

    const isGuess = reading?.outcome === 'answers' && division.unclear && hasText(reading.answers);
    if (reading?.outcome === 'answers' && !isGuess) return reading;

    const namesQuestion = division.unclear && /^\W*q?\d/i.test(plain(textOf(lines)));
    if (!isMeant) return namesQuestion ? note : undefined;
    return reading?.outcome === 'refused' ? reading : note;
  }

  // Under "Steps to reproduce:", a list with no choice in it need not be about the questions.
  const isAnswerList = choices > 0 || items.some(({ titled }) => titled) || !announces(lead);
  if (!isAnswerList && !commanded) return isMeant ? note : undefined;

  return readItems(division, context, commanded) ?? note;
}

function addressesAnother(lines: Line[]): boolean {
  const name = ADDRESS.exec(plain(lines.find(isNew)?.text ?? '').trim())?.[1];
  return name !== undefined && !OWN_NAME.test(name);
}

function isChoice({ number, lines }: Item, { questions }: ReplyContext): boolean {
  const question = questions.find((known) => known.number === number)?.question;
  return question !== undefined && readChoice(textOf(lines.slice(0, 1)), question).kind !== 'text';
}

function hasText(answers: Record<number, { text?: string }>): boolean {
  return Object.values(answers).some(({ text }) => text !== undefined);
}
