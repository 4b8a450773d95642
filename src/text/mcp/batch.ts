// A pending batch, with the instructions for answering it.

import { commandFor } from '../../core/pipeline/steps.js';
import type { Batch, BatchQuestion } from '../../core/questions/batch.js';
import { sessionOf } from '../../core/questions/rounds.js';
import type { IssueRecord } from '../../core/record/record.js';
import { paragraphs } from '../markdown.js';
import { forMcp } from '../respell.js';
import { lines, unlabelled } from './reply.js';

/** The results of the `dsh_` tools are in `relay`, whose questions also have `harness_suggested`. */
export type Dialect = 'whole' | 'relay';

// Which tool returns a batch depends on how long the worker took. So all give the same instructions,
// or that would settle whether a decision is the user's or the agent's.
const HOW_TO_ANSWER = {
  weigh:
    "Treat the worker's analysis and recommendations as arguments, and test them against the " +
    "code and what you know of the product. The decisions are the user's, unless they have " +
    'left them to you.',
  relay:
    "If they are the user's, put the questions to them with the options, opening with a line of its own: " +
    '"My recommendation: …, because …". What the worker would pick is no reason. Then call ' +
    '`dsh_answer` with batch_id and an entry { id, choose | text | skip } for each.',
  form: 'Or call `dsh_answer` with answers: [] and ask_user: true, and the user answers in a form.',
  decide:
    'If they are yours, call `dsh_answer` with a `reason`, or `shipper_answer_question` with ' +
    '{ session_id, answers }. There, `answers` maps each `id` below, and never the text of a ' +
    'question, to your answer in words, and must cover the whole batch; the options only inform you.',
  ending:
    "Whether an issue ends is always the user's decision, whatever else they have left to you.",
};

export function batchText(record: IssueRecord, batch: Batch, hasForms = false): string {
  const { weigh, relay, form, decide, ending } = HOW_TO_ANSWER;
  const { behind, round } = batch;
  const owner = sessionOf(record)?.owner;
  const result =
    round.own === 'approval' && record.documents.find(({ step }) => step === round.step);

  return paragraphs(
    'The worker has questions, and is paused until they are answered.' +
      (behind > 0 ? ` Batches that follow this one: ${behind}.` : ''),
    `Worker message:\n${unlabelled(workerMessage(record, batch))}`,
    result && `The result to approve:\n${unlabelled(result.text)}`,
    owner !== 'mcp' &&
      `This session is ${owner ? `owned by ${owner}` : 'unowned'}. Before you answer it, take ` +
        `it over with ${forMcp(commandFor(round.step))}.`,
    lines(weigh, relay, hasForms && form, round.own === 'ending' ? ending : decide),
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
      ...(asked.question.forReporter && { forReporter: true }),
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
