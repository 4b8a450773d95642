// What `dsh_answer` did with the answers that it was given.

import type { Batch } from '../../core/questions/batch.js';
import { oneLine, paragraphs } from '../markdown.js';
import { lines, type Reply } from './reply.js';

interface Receipt {
  /** The batch before the answers, and the one that is current after them. */
  batch: Batch;
  next: Batch | undefined;
  ids: string[];
  submitted: boolean;
  reason?: string;
}

export function receiptOf({ batch, next, ids, submitted, reason }: Receipt): Reply {
  const remaining = submitted ? [] : (next?.open.map(({ id }) => id) ?? []);
  const replaced = batch.questions
    .filter(({ id, answer }) => answer && ids.includes(id))
    .map(({ id }) => id);

  const sentences = [
    `Stored the answer to id ${ids.join(', ')}.`,
    replaced.length > 0 && `For id ${replaced.join(', ')} it replaces an earlier one.`,
    submitted && 'Every question is answered.',
    !submitted && next?.id !== batch.id && 'That batch is done, and the ids below are new ones.',
    reason && 'Tell the user what you decided, and why.',
  ];

  return {
    text: paragraphs(
      lines(
        `submitted: ${String(submitted)}`,
        `remaining: ${JSON.stringify(remaining)}`,
        reason && `reason: ${oneLine(reason)}`,
      ),
      sentences.filter(Boolean).join(' '),
    ),
    data: { submitted, remaining, replaced, reason },
  };
}
