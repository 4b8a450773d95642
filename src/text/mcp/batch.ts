// A pending batch, with the instructions for whichever answering tool the client has been using.

import type { Batch, BatchQuestion } from '../../core/batch.js';
import { commandFor } from '../../core/pipeline.js';
import type { IssueRecord } from '../../core/record.js';
import { paragraphs } from '../markdown.js';
import { forMcp } from '../respell.js';
import { unlabelled } from './reply.js';

/** `shipper_answer_question` takes a whole batch, and `dsh_answer` relays a user's choices. */
export type Dialect = 'whole' | 'relay';

const HOW_TO_ANSWER: Record<Dialect, string> = {
  whole:
    "Treat the worker's analysis and recommendations as arguments, and test them against the " +
    'code and what you know of the product before you decide.\n' +
    'Then call `shipper_answer_question` with { session_id, answers }. `answers` maps each `id` ' +
    'below, and never the text of a question, to your answer in words, and must cover the whole ' +
    'batch. The options are only there to inform you.',
  relay:
    'Unless the user has left such decisions to you, put these questions to them with the ' +
    'options, opening with a line of its own: "My recommendation: …, because …". ' +
    '`harness_suggested` is only what the worker would pick, so do not give it as your reason.\n' +
    'Then call `dsh_answer` with an entry { id, choose | text | skip } for each, and with ' +
    '`reason` if the decision was yours.',
};

export function batchText(record: IssueRecord, batch: Batch, dialect: Dialect): string {
  const { behind, round } = batch;
  const owner = record.session?.owner;

  return paragraphs(
    'The worker has questions, and is paused until they are answered.' +
      (behind > 0 ? ` Batches that follow this one: ${behind}.` : ''),
    `Worker message:\n${unlabelled(workerMessage(record, batch))}`,
    owner !== 'mcp' &&
      `This session is ${owner ? `owned by ${owner}` : 'unowned'}. Before you answer it, take ` +
        `it over with ${forMcp(commandFor(round.step))}.`,
    HOW_TO_ANSWER[dialect],
  );
}

export function questionsOf({ open }: Batch, dialect: Dialect) {
  return open.map((asked) => {
    const { question, analysis, recommendation, header, options, multiSelect } = asked.question;
    const shown = {
      id: asked.id,
      question,
      analysis,
      recommendation,
      header,
      options,
      multiSelect,
    };

    return dialect === 'relay' ? { ...shown, harness_suggested: suggestion(asked) } : shown;
  });
}

export function questionsEnding(questions: unknown[]): string {
  return `Questions (JSON):\n${JSON.stringify(questions, null, 2)}`;
}

/** The message that came with the questions, and then the worker's reply to a later note. */
function workerMessage({ run }: IssueRecord, { round }: Batch): string {
  const reply = run?.status === 'awaiting_answer' && run.message !== round.message && run.message;
  return paragraphs(round.message, reply);
}

function suggestion({ question }: BatchQuestion): string | undefined {
  const labels = question.options.filter((option) => option.recommended).map(({ label }) => label);
  return question.multiSelect && labels.length > 0 ? labels.join(', ') : labels[0];
}
