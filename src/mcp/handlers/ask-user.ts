// `dsh_answer` with `ask_user`: the questions go to the client's user as a form, past its model.

import { type Batch, currentBatch } from '../../core/questions/batch.js';
import { batchOfOpenSession, refuseOtherBatch } from '../../core/questions/ownership.js';
import type { Answer } from '../../core/questions/question.js';
import type { IssueRecord } from '../../core/record/record.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { answerSession } from '../../operations/commands/answer-session.js';
import { recordOf } from '../../operations/record/transact.js';
import { oneLine, paragraphs } from '../../text/markdown.js';
import { filledText, formOf, LEFT_OPEN, readForm } from '../../text/mcp/form.js';
import { receiptOf } from '../../text/mcp/receipt.js';
import type { Reply } from '../../text/mcp/reply.js';
import type { Call, ShowForm } from '../call.js';
import { currentReply } from '../follow.js';

/** By batch, so that a call that is repeated while the person thinks does not show a second form. */
const openForms = new Map<string, Promise<Reply>>();

export async function askUser(
  call: Call,
  seen: IssueRecord,
  { session, batchId }: { session?: string; batchId?: string },
): Promise<Reply> {
  const { showForm } = call;
  const batch = batchOfOpenSession(seen, session);
  refuseOtherBatch(batch, batchId ?? batch.id);

  if (!showForm) {
    throw new Refusal(
      'unsupported',
      'This client cannot show forms, so nobody was asked. Put the questions to the user yourself.',
    );
  }

  const asking =
    openForms.get(batch.id) ??
    askBatch(call, showForm, seen, batch).finally(() => openForms.delete(batch.id));
  openForms.set(batch.id, asking);

  call.progress('Waiting for the user to fill in the form.');
  return asking;
}

async function askBatch(call: Call, showForm: ShowForm, seen: IssueRecord, batch: Batch) {
  const { action, content, problem } = await showForm(formOf(seen, batch)).then(
    ({ action, content }) => ({ action, content, problem: undefined }),
    (error: unknown) => ({ action: 'failed' as const, content: {}, problem: messageOf(error) }),
  );

  const answers = action === 'accept' ? readForm(batch, content ?? {}) : {};
  if (Object.keys(answers).length > 0) return store(call, seen, batch, answers);

  const record = await recordOf(call.clone, seen.id);
  const lead = paragraphs(LEFT_OPEN[action], problem && `Reason: ${oneLine(problem)}`);
  const reply = currentReply(call, record, { dialect: 'relay', lead });
  const remaining = currentBatch(record)?.open.map(({ id }) => id) ?? [];

  return { ...reply, data: { ...reply.data, form: action, submitted: false, remaining } };
}

async function store(call: Call, seen: IssueRecord, batch: Batch, answers: Record<number, Answer>) {
  const filled = filledText(batch, answers);

  try {
    const { record, result } = await answerSession(call.clone, seen, {
      by: await call.clone.actor('mcp'),
      inForm: true,
      batchOf: (current) => batchOfOpenSession(current, batch.round.session),
      read: () => answers,
    });

    const receipt = receiptOf({ ...result, next: currentBatch(record) });
    const lead = paragraphs(receipt.text, filled);
    const reply = currentReply(call, record, { dialect: 'relay', lead });
    return { ...reply, data: { ...reply.data, ...receipt.data, form: 'accept' } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;

    // Someone else may have answered while the form was open. The person's words are not lost.
    const advice = 'If it still matters, pass it on with `/shipper note`.';
    throw new Refusal(error.code, paragraphs(error.message, filled, advice), { cause: error });
  }
}
