// The two answering tools: a whole batch in words, or choices one at a time.

import { readEntries, readWholeBatch } from '../../core/questions/batch-answers.js';
import { currentBatch } from '../../core/questions/batch.js';
import { batchOfOpenSession, batchOfOwnSession } from '../../core/questions/ownership.js';
import { sessionOf } from '../../core/questions/rounds.js';
import type { IssueRecord } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import { answerSession } from '../../operations/commands/answer-session.js';
import { findSession } from '../../operations/record/find-session.js';
import { recordOf } from '../../operations/record/transact.js';
import type { Dialect } from '../../text/mcp/batch.js';
import { receiptOf } from '../../text/mcp/receipt.js';
import { refusalReply } from '../../text/mcp/refusal.js';
import type { Reply } from '../../text/mcp/reply.js';
import { type Call, storedReason } from '../call.js';
import { currentReply, follow } from '../follow.js';
import type { Input } from '../tools.js';
import { askUser } from './ask-user.js';
import { locate, meansCurrentRun } from './locate.js';

/** The refusals after which the same session can be answered at once. */
const RETRIABLE = ['invalid_answer', 'unsupported', 'too_large'];

export async function answerBatch(
  call: Call,
  { session_id: session, ...fields }: { session_id: string } & Record<string, unknown>,
): Promise<Reply> {
  const seen = await findSession(call.clone, session);
  call.soFar.issue = seen.id;

  try {
    const { record } = await answerSession(call.clone, seen, {
      by: await call.clone.actor('mcp'),
      delegation: {},
      batchOf: (current) => batchOfOwnSession(current, session),
      read: (batch) => readWholeBatch(batch, fields),
    });
    return await follow(call, record, { lead: 'Your answers are stored.' });
  } catch (error) {
    return withBatch(call, seen, error, 'whole');
  }
}

export async function answerSome(call: Call, input: Input<'dsh_answer'>): Promise<Reply> {
  const { answers, reason, ask_user: asksUser = false } = input;
  const batchId = input.batch_id || undefined;

  if (asksUser === answers.length > 0) {
    throw new Refusal(
      'invalid_input',
      'Nothing was stored. Give an entry in `answers`, or else answers: [] with ask_user: true.',
    );
  }

  const seen = await locate(call, input);
  const session = meansCurrentRun(seen, input) ? sessionOf(seen)?.id : undefined;

  try {
    if (asksUser) return await askUser(call, seen, { session, batchId });

    const { record, result } = await answerSession(call.clone, seen, {
      batchId,
      by: await call.clone.actor('mcp'),
      delegation: reason ? { reason: storedReason(call, reason) } : undefined,
      batchOf: (current) => batchOfOpenSession(current, session),
      read: (batch) => readEntries(batch, answers),
    });

    const receipt = receiptOf({ ...result, next: currentBatch(record), reason });
    const reply = currentReply(call, record, { dialect: 'relay', lead: receipt.text });
    return { ...reply, data: { ...reply.data, ...receipt.data } };
  } catch (error) {
    return withBatch(call, seen, error, 'relay');
  }
}

async function withBatch(call: Call, { id }: IssueRecord, error: unknown, dialect: Dialect) {
  if (!(error instanceof Refusal) || !RETRIABLE.includes(error.code)) throw error;

  call.soFar.interim = refusalReply(error, id);
  return refusalReply(error, id, currentReply(call, await recordOf(call.clone, id), { dialect }));
}
