// Decides whom the words of a comment are for, and whether they are answers or a note.

import { readBare, readItems } from './answers.js';
import { readChoice } from './choice.js';
import { divide, type Item } from './items.js';
import { isNew, isQuoted, runsOf, textOf, type Line } from './lines.js';
import { plain } from './plain.js';
import { noteOf, quotationReader } from './quoted.js';
import type { ReplyContext, WordsReading } from './reading.js';

const ADDRESS = /^\W{0,3}(?:(?:hi|hey|hello|cc|fyi|ping)[,:!]?\s+)?@([a-z\d][\w/-]*)/i;
const OWN_NAME = /shipper|^github-actions$/i;
const NUMBERED = /^\W{0,3}q?\d{1,3}(?:[.):]\s|[-,] ?\d|[a-z]\b)/i;
const ITEM_IN_LINE = / \d{1,3}[.):] ?[A-Z](?=[.,;]|$| \d)/m;

/** `undefined` if the words are not meant for Shipper. After `/shipper answer` they always are. */
export function readWords(
  lines: Line[],
  context: ReplyContext,
  commanded: boolean,
): WordsReading | undefined {
  const readQuotation = quotationReader(context);
  const division = divide(lines, context.questions, readQuotation);
  const { items, lead, unclear } = division;

  const quotations = runsOf(lines)
    .filter((run) => run.some(isQuoted))
    .map(readQuotation);
  const quotesQuestions = quotations.some(({ ofQuestions }) => ofQuestions);
  const isMeant = commanded || quotesQuestions || context.asked;
  const hasChoice = items.some((item) => isChoice(item, context));
  const note: WordsReading = { outcome: 'note', note: noteOf(lines, readQuotation) };

  if (!commanded && addressesAnother(lines, context)) {
    return quotesQuestions || hasChoice ? note : undefined;
  }

  if (items.length === 0) {
    const typed = plain(textOf(lines));
    const looksNumbered = (unclear && NUMBERED.test(typed)) || ITEM_IN_LINE.test(typed);

    // A short reply below an option, or below someone else's words, responds to those.
    const opensWithQuotation = lines.find(({ kind }) => kind !== 'blank')?.kind === 'quote';
    const [first] = quotations;
    const isAside = opensWithQuotation && (!quotesQuestions || first?.subject !== undefined);

    const reading = looksNumbered || isAside ? undefined : readBare(lines, context, commanded);
    if (reading?.outcome === 'answers') return reading;

    return isMeant || looksNumbered ? (reading ?? note) : undefined;
  }

  // A list that has an introduction, and no choice in it, need not be about the questions.
  const introduction = plain(textOf(lead));

  if (introduction && !commanded && !hasChoice && !items.some(({ titled }) => titled)) {
    if (/:[*_]{0,2}$/.test(introduction)) return isMeant ? note : undefined;
    if (!isMeant) return note;
  }

  return readItems(division, context, commanded) ?? note;
}

function addressesAnother(lines: Line[], { questions }: ReplyContext): boolean {
  const name = ADDRESS.exec(plain(lines.find(isNew)?.text ?? '').trim())?.[1];
  if (name === undefined || OWN_NAME.test(name)) return false;

  // `@types/node` may be an option.
  const labels = questions.flatMap(({ question }) => question.options.map(({ label }) => label));
  return !labels.some((label) => label.includes(`@${name}`));
}

function isChoice({ number, lines }: Item, { questions }: ReplyContext): boolean {
  const question = questions.find((known) => known.number === number)?.question;
  return question !== undefined && readChoice(textOf(lines.slice(0, 1)), question).kind !== 'text';
}
