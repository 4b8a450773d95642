// A batch as a form for the client's user, and what they filled in as answers.

import type { Batch, BatchQuestion } from '../../core/questions/batch.js';
import { type Answer, answerText } from '../../core/questions/question.js';
import type { IssueRecord } from '../../core/record/record.js';
import { nameOf } from '../../core/record/reference.js';
import { bullets, oneLine, paragraphs } from '../markdown.js';
import { lines, unlabelled } from './reply.js';

type Field = { title: string; description?: string } & (
  { type: 'string'; enum?: string[] } | { type: 'boolean' }
);

const UNDECIDED = 'Nothing was stored. That is no permission to decide for them.';

/** By how the form ended. */
export const LEFT_OPEN = {
  accept: `The user left the form empty. ${UNDECIDED}`,
  decline: `The user declined to answer. ${UNDECIDED} Ask again only if they want that.`,
  cancel: `The user closed the form. ${UNDECIDED}`,
  failed: 'The form gave no answer, so nothing was stored. Put the questions to the user yourself.',
};

/**
 * It has only the kinds of field that the first clients knew, so several choices are tick boxes.
 * No field has a default, or a client that accepts by itself would decide in the person's name.
 */
export function formOf(record: IssueRecord, { round, open }: Batch) {
  const message = paragraphs(
    `Shipper asks about ${nameOf(record)}: ${oneLine(record.title)}`,
    round.message,
    ...open.map(questionText),
    'What you leave empty stays open. Answers are stored in the repository, so enter no secrets.',
  );
  const properties = Object.fromEntries(open.flatMap(fieldsOf));

  return { message, requestedSchema: { type: 'object' as const, properties } };
}

/** By question number. A person's words go with their choice, as they do in a comment. */
export function readForm({ open }: Batch, filled: Record<string, unknown>): Record<number, Answer> {
  const answers: Record<number, Answer> = {};

  for (const { number, question } of open) {
    const isChosen = (label: string, index: number) =>
      question.multiSelect
        ? filled[`q${number}_${index + 1}`] === true
        : filled[`q${number}`] === label;
    const choose = [...new Set(question.options.map(({ label }) => label).filter(isChosen))];

    const words = filled[`q${number}_words`];
    const text = typeof words === 'string' && words.trim() ? words : undefined;

    if (choose.length > 0) answers[number] = { choose, text };
    else if (text) answers[number] = { text };
  }
  return answers;
}

export function filledText({ open }: Batch, answers: Record<number, Answer>): string {
  const items = open.map(({ number, question }) => {
    const answer = answers[number];
    return answer && `${oneLine(question.header)}: ${unlabelled(answerText(answer) ?? '')}`;
  });
  return `The user wrote this in the form:\n${bullets(items)}`;
}

function questionText({ number, question }: BatchQuestion): string {
  const options = question.options.map(
    ({ label, description, recommended }) =>
      `${label}${recommended ? ' (recommended)' : ''}${description ? `: ${description}` : ''}`,
  );

  return lines(
    `${number}. ${question.question}`,
    question.analysis,
    bullets(options),
    question.recommendation && `Recommendation: ${question.recommendation}`,
  );
}

function fieldsOf({ number, question }: BatchQuestion): [string, Field][] {
  const { options, multiSelect } = question;
  const title = `${number}. ${question.header}`;
  const description = question.question;
  const words = `q${number}_words`;
  if (options.length === 0) return [[words, { type: 'string', title, description }]];

  const labels = [...new Set(options.map(({ label }) => label))];
  const choices: [string, Field][] = multiSelect
    ? options.map((option, index) => [
        `q${number}_${index + 1}`,
        { type: 'boolean', title: `${title}: ${option.label}`, description },
      ])
    : [[`q${number}`, { type: 'string', title, description, enum: labels }]];

  return [...choices, [words, { type: 'string', title: `${title}, in your own words` }]];
}
