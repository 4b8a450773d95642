// An MCP client's answers. Ownership and the batch are checked in the write that stores them.

import type { StartingCommand } from '../../core/commands/commands.js';
import { answer, type Answering } from '../../core/questions/answer.js';
import { type Batch, currentBatch, holdsSession, isCompact } from '../../core/questions/batch.js';
import type { Actor } from '../../core/record/actor.js';
import type { IssueRecord } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import type { Context } from '../context.js';
import { transact } from '../record/transact.js';
import { change, type Changed } from './change.js';
import { runCommand } from './run-command.js';
import * as sessions from '../../core/questions/ownership.js';

export interface Submission extends Omit<Answering, 'answers'> {
  /** The batch that the caller has named. Otherwise it is the one that was open when the call came. */
  batchId?: string;
  /** Both refuse what is not to be stored. */
  batchOf(record: IssueRecord): Batch;
  read(batch: Batch): Answering['answers'];
}

export interface Stored {
  /** The batch as it was before, and the ids in it that were answered. */
  batch: Batch;
  ids: string[];
  /** No question of the round is open any more, so the answers go to the worker. */
  submitted: boolean;
}

/** `seen` is the record as it was when the call came. */
export async function answerSession(
  context: Context,
  seen: IssueRecord,
  submission: Submission,
): Promise<Changed<Stored>> {
  const { by, delegation, inForm, batchId = currentBatch(seen)?.id } = submission;

  const { record, result } = await change<Stored | Refusal>(
    context,
    seen.id,
    () => (draft, moment) => {
      const batch = submission.batchOf(draft);

      // Thrown from here, the refusal would undo the discarding.
      if (isCompact(batch)) {
        sessions.discardSession(draft, by.name, moment);
        return sessions.compactFormat(draft, batch);
      }
      sessions.refuseOtherBatch(batch, batchId);

      const answers = submission.read(batch);
      const { remaining } = answer(draft, { answers, by, delegation, inForm }, moment);
      const ids = batch.questions.filter(({ number }) => number in answers).map(({ id }) => id);
      return { batch, ids, submitted: remaining.length === 0 };
    },
  );

  if (result instanceof Refusal) throw result;
  return { record, result };
}

/** Starts a step, or takes over the one under way and sees to it that its batch can be answered. */
export async function startOrTakeOver(
  context: Context,
  number: number,
  { command, by }: { command: StartingCommand; by: Actor },
): Promise<IssueRecord> {
  const { record } = await runCommand(context, number, { command, by });
  const { id } = record;
  const batch = currentBatch(record);
  if (!batch) return record;

  if (isCompact(batch)) {
    await transact(context, id, (draft, moment) => sessions.discardSession(draft, by.name, moment));
    context.warn('A session in the removed compact-confirmation format was discarded first.');
    return (await runCommand(context, id, { command, by })).record;
  }

  const { records } = await context.store.list();
  const isShared = records.some(
    (each) => each.id !== id && holdsSession(each, batch.round.session),
  );
  return isShared ? (await transact(context, id, sessions.renameSession)).record : record;
}
