// What a person at a terminal is asked. They pick, type, review and submit.

import * as prompts from '@clack/prompts';
import { type Answer, answerText, type AskedQuestion } from '../core/questions/question.js';
import { openQuestions, standingRound } from '../core/questions/rounds.js';
import type { IssueRecord } from '../core/record/record.js';
import { nameOf } from '../core/record/reference.js';
import { paragraphs } from '../text/markdown.js';
import { printable, type Terminal } from './terminal.js';

export { confirm, outro } from '@clack/prompts';

/** Beside the options, which are picked by their index. */
const OWN_WORDS = -1;
const SKIP = -2;
const LATER = -3;

class Cancelled extends Error {}

/** By the question's number. One that the person left open is missing. If they cancel, there is nothing. */
export async function askOpenQuestions(
  terminal: Terminal,
  record: IssueRecord,
): Promise<Record<number, Answer> | undefined> {
  prompts.intro(printable(`${nameOf(record)}: ${record.title}`));

  const message = record.run?.message || standingRound(record)?.message;
  if (message) prompts.log.message(terminal.plain(message));

  try {
    return await collect(terminal, openQuestions(record));
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    prompts.cancel('Nothing was stored.');
    return undefined;
  }
}

async function collect(terminal: Terminal, questions: AskedQuestion[]) {
  const answers = new Map<AskedQuestion, Answer | undefined>();

  for (let toAsk = questions; toAsk.length > 0;) {
    for (const asked of toAsk) answers.set(asked, await ask(terminal, asked));

    const lines = [...answers].map(([{ number, question }, answer]) => {
      const words = answer ? (answerText(answer) ?? 'skipped') : 'left open';
      return printable(`${number}. ${question.header}: ${words.replace('\n', '; ')}`);
    });
    prompts.note(lines.join('\n'), 'Your answers');

    const options = questions.map(({ number }) => ({ value: number, label: `Change ${number}` }));
    const toChange = given(
      await prompts.select({
        message: 'Send them?',
        options: [{ value: 0, label: 'Submit' }, ...options],
      }),
    );
    toAsk = questions.filter(({ number }) => number === toChange);
  }

  return Object.fromEntries(
    [...answers].flatMap(([{ number }, one]) => (one ? [[number, one]] : [])),
  );
}

async function ask(
  terminal: Terminal,
  { number, question }: AskedQuestion,
): Promise<Answer | undefined> {
  const { header, analysis, recommendation, multiSelect } = question;

  prompts.log.step(printable(`${number}. ${header}`));
  const context = paragraphs(analysis, recommendation && `Recommendation: ${recommendation}`);
  if (context) prompts.log.message(terminal.plain(context));

  const message = printable(question.question);
  const options = [
    ...question.options.map(({ label, description, recommended }, value) => ({
      value,
      label: printable(label) + (recommended ? ' (recommended)' : ''),
      hint: printable(description),
    })),
    { value: OWN_WORDS, label: 'Type an answer' },
    { value: SKIP, label: 'Skip', hint: 'the agent decides' },
    { value: LATER, label: 'Leave it open' },
  ];

  const initialValue = Math.max(
    0,
    question.options.findIndex(({ recommended }) => recommended),
  );
  const picked = multiSelect
    ? given(await prompts.multiselect({ message: `${message} (space picks)`, options }))
    : [given(await prompts.select({ message, options, initialValue }))];

  const choose = question.options
    .filter((_, index) => picked.includes(index))
    .map(({ label }) => label);
  const text = picked.includes(OWN_WORDS) ? await typed() : undefined;

  if (choose.length > 0 || text) return { choose: choose.length > 0 ? choose : undefined, text };
  return picked.includes(SKIP) ? { skip: true } : undefined;
}

async function typed(): Promise<string> {
  const validate = (value = '') => (value.trim() ? undefined : 'Type some words, or press Esc.');
  return given(await prompts.text({ message: 'Your answer', validate }));
}

function given<Value>(value: Value | typeof prompts.CANCEL_SYMBOL): Value {
  if (prompts.isCancel(value)) throw new Cancelled();
  return value;
}
