// What a quotation takes from the question comment.

import { optionLetter } from '../../core/questions/question.js';
import { markerOf } from '../marker.js';
import { isQuoted, type Line, runsOf, textOf } from './lines.js';
import { wordsOf } from './plain.js';
import type { KnownQuestion, ReplyContext } from './reading.js';

export interface Quotation {
  /** It comes from a question comment. */
  ofQuestions: boolean;
  /** The one question that it shows, so that the words below it answer that. */
  question?: number;
  /** What it points at, in a few words. */
  subject?: string;
}

/** Prepares the comparison once, for all the quotations of a comment. */
export function quotationReader(context: ReplyContext): (quoted: Line[]) => Quotation {
  const comments = context.ownComments.filter((body) => markerOf(body)?.startsWith('questions-'));
  const commentWords = comments.map(phrase).join('');
  const closings = comments.map(closingOf).filter((closing) => closing.trim());

  const questions = context.questions.map((known) => ({
    ...known,
    heading: phrase(`${known.number} ${known.question.header}`),
    header: phrase(known.question.header),
    asked: phrase(known.question.question),
  }));

  return (quoted) => {
    const rows = quoted.map(({ text }) => phrase(text)).filter((row) => row.trim());
    const text = phrase(rows.join(''));

    const byHeading = questions.filter(({ heading }) =>
      rows.some((row) => row.startsWith(heading)),
    );
    const byText = questions.filter(({ asked, header }) => {
      if (rows.includes(asked) || rows.includes(header)) return true;
      return isLong(asked) && (text.includes(asked) || (isLong(text) && asked.includes(text)));
    });

    // Two rounds may ask in the same words, and then the heading's number tells them apart.
    const others = byText.filter(({ asked }) => !byHeading.some((one) => one.asked === asked));
    const [shown, another] = [...byHeading, ...others];

    const isPastQuestions = closings.some((closing) => text.includes(closing));
    if (shown && !another && !isPastQuestions) {
      return { ofQuestions: true, question: shown.number, subject: `Question ${shown.number}` };
    }

    const subject = shown ? undefined : optionAt(text, context.questions);
    const isExcerpt = rows.some((row) => isLong(row) && commentWords.includes(row));

    return { ofQuestions: Boolean(shown ?? subject) || isExcerpt, subject };
  };
}

function optionAt(text: string, questions: KnownQuestion[]): string | undefined {
  const [subject, rival] = questions.flatMap(({ number, question }) =>
    question.options.flatMap(({ label }, index) => {
      const letter = optionLetter(index);
      const isQuotedHere = text.startsWith(phrase(`${letter} ${label}`));

      return isQuotedHere ? [`Question ${number}, option ${letter}`] : [];
    }),
  );

  return rival ? undefined : subject;
}

/**
 * Words from the line on how to reply, below which no question's answer is expected. Its examples
 * are left out, because they change as answers come in.
 */
function closingOf(comment: string): string {
  const rule = comment.lastIndexOf('\n---\n');
  const pieces = rule < 0 ? [] : comment.slice(rule).split(/`[^`]*`/);

  return pieces.map(phrase).find(isLong) ?? '';
}

/** Whether a phrase has the three words that make it unlikely to match by chance. */
function isLong(words: string): boolean {
  return words.trim().split(' ', 3).length === 3;
}

/** The words with a space at each end, so that `includes` finds only whole ones. */
function phrase(text: string): string {
  return ` ${wordsOf(text).join(' ')} `;
}

/** The new words as a note. A line such as `> Question 2` stands in for what they respond to. */
export function noteOf(lines: Line[], readQuotation: (quoted: Line[]) => Quotation): string {
  const runs = runsOf(lines);

  const parts = runs.map((run, index) => {
    if (!run.some(isQuoted)) return textOf(run);

    const subject = index < runs.length - 1 && readQuotation(run).subject;
    return subject ? `> ${subject}` : '';
  });

  return parts.filter(Boolean).join('\n\n');
}
