// The shape of every change that a surface asks for: catch up, change the record, follow through.

import type { IssueRecord } from '../../core/record/record.js';
import type { Transition } from '../../core/record/transition.js';
import { messageOf } from '../../core/refusal.js';
import { catchUp } from '../catch-up/catch-up.js';
import type { Context } from '../context.js';
import { followThrough } from '../follow-through/follow-through.js';
import { findRecord } from '../record/find.js';
import { transact } from '../record/transact.js';

export interface Changed<Result> {
  /** The record once the change has been followed through. */
  record: IssueRecord;
  result: Result;
}

/** `prepare` gets the caught-up record, may look things up, and gives the transition to make. */
export async function change<Result>(
  context: Context,
  number: number,
  prepare: (record: IssueRecord) => Transition<Result> | Promise<Transition<Result>>,
  stopping = false,
): Promise<Changed<Result>> {
  const { record, seed, known, problem } = await catchUp(context, number, {
    stopping,
    requested: true,
  });
  const { id } = record;
  if (problem) context.warn(`GitHub could not be read first. ${problem.message}`);

  let result: Result;
  try {
    ({ result } = await transact(context, id, await prepare(record), { seed }));
  } catch (error) {
    // What catching up found is still owed, but the caller needs the first error most.
    if (record !== seed) {
      await followThrough(context, id, known).catch((second: unknown) => {
        context.warn(
          `Other work on S#${id} is left for the next command or sweep. ${messageOf(second)}`,
        );
      });
    }
    throw error;
  }

  await followThrough(context, id, known);
  return { record: await findRecord(context, id), result };
}
