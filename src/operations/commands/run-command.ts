// The shape of every change that a surface asks for: catch up, change the record, follow through.

import type { Actor } from '../../core/actor.js';
import { endsHolder, killsHolder, onlyLooks, type Command } from '../../core/commands.js';
import type { IssueRecord } from '../../core/record.js';
import { Refusal } from '../../core/refusal.js';
import { decide, type Transition } from '../../core/transition.js';
import { cleanupFailureText } from '../../core/transitions/control.js';
import { catchUp } from '../catch-up/catch-up.js';
import type { Context } from '../context.js';
import { findRecord } from '../record/find.js';
import { followThrough } from '../follow-through/follow-through.js';
import { applyCommand, gatherFacts, type CommandResult } from '../record/apply-command.js';
import { momentOf, transact } from '../record/transact.js';

export interface Changed<Result> {
  /** The record once the change has been followed through. */
  record: IssueRecord;
  result: Result;
}

export interface Request {
  command: Command;
  by: Actor;
  /** Names a request that may arrive again, as when an Actions job is re-run. */
  once?: string;
}

/** A confirmed force stop returns only once the worker is stopped, and is refused otherwise. */
export async function runCommand(
  context: Context,
  id: number,
  { command, by, once }: Request,
): Promise<Changed<CommandResult>> {
  if (onlyLooks(command)) {
    const record = await findRecord(context, id);
    const facts = await gatherFacts(context, record, [command]);
    const look: Transition<CommandResult> = (draft, moment) =>
      applyCommand(draft, { command, by, facts }, moment);

    return { record, result: decide(record, look, momentOf(context)).result };
  }

  const prepare = async (caughtUp: IssueRecord): Promise<Transition<CommandResult>> => {
    const facts = await gatherFacts(context, caughtUp, [command]);

    return (record, moment): CommandResult => {
      if (once && record.cursor.seen[once]) {
        return { text: 'That was done already.', needsComment: false };
      }

      const response = applyCommand(record, { command, by, facts }, moment);
      if (once) record.cursor.seen[once] = 'done';
      return response;
    };
  };
  const changed = await change(context, id, prepare, endsHolder(command));

  const { holder } = changed.record;
  if (killsHolder(command) && holder?.stop?.force) {
    const unsettled =
      'The force stop is stored, but the worker cannot be settled just now, so the lock stays. ' +
      '`/shipper unlock` tries again.';
    const { cleanupFailure } = holder;
    throw new Refusal(
      'cleanup_failed',
      cleanupFailure ? cleanupFailureText(cleanupFailure) : unsettled,
    );
  }
  return changed;
}

/** `prepare` gets the caught-up record, may look things up, and gives the transition to make. */
export async function change<Result>(
  context: Context,
  id: number,
  prepare: (record: IssueRecord) => Transition<Result> | Promise<Transition<Result>>,
  stopping = false,
): Promise<Changed<Result>> {
  const { record, seed, known, problem } = await catchUp(context, id, stopping);
  if (problem) context.warn(`GitHub could not be read first. ${problem.message}`);

  let result: Result;
  try {
    ({ result } = await transact(context, id, await prepare(record), { seed }));
  } catch (error) {
    // What catching up found is still owed, and the refusal is what the caller needs to hear.
    if (record !== seed) await followThrough(context, id, known).catch(() => undefined);
    throw error;
  }

  await followThrough(context, id, known);
  return { record: await findRecord(context, id), result };
}
