// Reads what an MCP client sent into answers by question number. One flaw refuses all of it.

import { Refusal } from '../refusal.js';
import { type Batch, type BatchQuestion, cited, DetailedRefusal } from './batch.js';
import type { Answer } from './question.js';

export interface Entry {
  id: string;
  /** Option numbers from 1, or labels. */
  choose?: (number | string)[];
  text?: string;
  skip?: boolean;
}

type Answers = Record<number, Answer>;

/** Words for every open question and nothing else. `fields` are all but the session's id. */
export function readWholeBatch(batch: Batch, fields: Record<string, unknown>): Answers {
  const { answers, ...others } = fields;
  const retry =
    `Nothing was stored. Session ${cited(batch.round.session)} is still paused on the same ` +
    'batch: send it again with one answer for each id below.';

  const unsupported = Object.keys(others);
  if (unsupported.length > 0) {
    throw new DetailedRefusal(
      'unsupported',
      'The call has an unsupported format: it takes only session_id and answers, and not ' +
        `${unsupported.map(cited).join(', ')}. ${retry}`,
      { unsupported },
    );
  }

  const isMap = typeof answers === 'object' && answers !== null && !Array.isArray(answers);
  if (!isMap) {
    const shape = 'an object from ids to words, such as {"0": "Keep it."}';
    throw new Refusal('invalid_answer', `\`answers\` must be ${shape}. ${retry}`);
  }

  const given = new Map<string, unknown>(Object.entries(answers));
  const wordsFor = ({ id }: BatchQuestion) => {
    const value = given.get(id);
    return typeof value === 'string' && value.trim() ? value : undefined;
  };

  const missing = batch.open.filter((asked) => !wordsFor(asked));
  const unrecognized = [...given.keys()].filter((key) => !batch.open.some(({ id }) => id === key));
  if (missing.length + unrecognized.length > 0) {
    const hasBlank = missing.some(({ id }) => given.has(id));
    const hint = hasBlank ? 'Each answer must be a string with words in it. ' : '';
    throw mismatch(missing, unrecognized, hint + retry);
  }

  return Object.fromEntries(batch.open.map((asked) => [asked.number, { text: wordsFor(asked) }]));
}

/** Any of the batch's questions. A client may correct its own answer, but not a person's. */
export function readEntries(batch: Batch, entries: Entry[]): Answers {
  const answers: Answers = {};

  for (const entry of entries) {
    const asked = batch.questions.find(({ id }) => id === entry.id);
    if (!asked) {
      const known = (id: string) => batch.questions.some((each) => each.id === id);
      const unrecognized = entries.map(({ id }) => id).filter((id) => !known(id));
      throw mismatch([], unrecognized, 'Nothing was stored. Use the ids below.');
    }

    if (asked.number in answers) throw flaw(asked, 'has two entries');
    if (
      asked.answer &&
      !asked.answer.quoted &&
      (asked.answer.by.origin !== 'mcp' || asked.answer.inForm)
    ) {
      throw flaw(asked, `is no open question: ${asked.answer.by.name} has answered it`);
    }
    answers[asked.number] = readEntry(asked, entry);
  }
  return answers;
}

function readEntry(asked: BatchQuestion, { choose = [], text, skip = false }: Entry): Answer {
  const labels = [...new Set(choose.map((choice) => labelOf(asked, choice)))];
  const words = text?.trim() ? text : undefined;

  if (skip === (labels.length > 0 || words !== undefined)) {
    throw flaw(asked, 'needs `choose` or `text`, or else `skip: true` alone');
  }
  if (skip) return { skip };
  if (labels.length === 0) return { text: words };
  if (asked.question.multiSelect) return { choose: labels, text: words };

  if (words) return { text: words };
  if (labels.length > 1) throw flaw(asked, 'takes only one option');
  return { choose: labels };
}

/** A label comes before a number, because options such as "20" and "22" are common. */
function labelOf(asked: BatchQuestion, choice: number | string): string {
  const labels = asked.question.options.map(({ label }) => label);
  const word = String(choice).trim();

  const named =
    labels.find((label) => label === choice) ??
    labels.find(
      (label) => typeof choice === 'string' && label.toLowerCase() === word.toLowerCase(),
    );
  const found = named ?? (/^\d+$/.test(word) ? labels[Number(word) - 1] : undefined);
  if (found !== undefined) return found;

  const offered = labels.map((label, index) => `${index + 1} ${cited(label)}`).join(', ');
  throw flaw(asked, `has no option ${cited(word)}; it has ${offered || 'none, so use `text`'}`);
}

function mismatch(missing: BatchQuestion[], unrecognized: string[], advice: string): Refusal {
  const sentences = [
    'These answers do not fit the current batch.',
    missing.length > 0 && `Missing answers: ${missing.map(named).join(', ')}.`,
    unrecognized.length > 0 &&
      `Unrecognized answer identifiers: ${unrecognized.map(cited).join(', ')}.`,
    advice,
  ];

  return new DetailedRefusal('invalid_answer', sentences.filter(Boolean).join(' '), {
    missing: missing.map(({ id }) => id),
    unrecognized,
  });
}

function flaw(asked: BatchQuestion, cause: string): Refusal {
  return new Refusal('invalid_answer', `Question ${named(asked)} ${cause}. Nothing was stored.`);
}

function named({ id, question }: BatchQuestion): string {
  return `id ${id} (header ${question.header})`;
}
