import { statusOf } from '../../core/pipeline/status.js';
import type { RefMove } from '../../core/ports/store.js';
import { decideMerge, isReady } from '../../core/pulls/merge-decision.js';
import type { IssueRecord } from '../../core/record/record.js';
import { decide, type Transition } from '../../core/record/transition.js';
import { messageOf } from '../../core/refusal.js';
import { runUnderWay } from '../../core/runs/queue.js';
import type { Context } from '../context.js';
import { checkDependencies } from '../record/dependencies.js';
import { momentOf, transact } from '../record/transact.js';

/**
 * Makes the write that ends a hold, and takes in what happened during it. Gives the record of that
 * write, because a lock in any later one is someone else's.
 */
export async function endHold(
  context: Context,
  held: IssueRecord,
  end: Transition,
  moves: RefMove[] = [],
): Promise<IssueRecord> {
  // CI may have passed, or a blocker closed, during the hold. Taking that into the same write keeps
  // a watcher from seeing the issue wait for what has already happened.
  const expected = decide(held, end, momentOf(context)).record;
  const seen = moves.length === 0 ? await checkIfWaiting(context, expected) : undefined;

  const endAndLook: Transition = (record, moment) => {
    end(record, moment);
    seen?.(record, moment);
  };
  const { record } = await transact(context, held.id, endAndLook, { moves });

  // An event that came between that look and the write found the issue still held.
  const seenAgain = await checkIfWaiting(context, record);
  if (seenAgain) await transact(context, held.id, seenAgain);

  return record;
}

async function checkIfWaiting(
  context: Context,
  record: IssueRecord,
): Promise<Transition | undefined> {
  const hasNoStepLeft =
    !runUnderWay(record) && isReady(decideMerge(record)) && record.stage !== 'merged';
  if (!hasNoStepLeft && !['awaiting_checks', 'blocked'].includes(statusOf(record))) {
    return undefined;
  }

  try {
    return await checkDependencies(context, record);
  } catch (error) {
    context.warn(`The sweep will look at what S#${record.id} waits for. ${messageOf(error)}`);
    return undefined;
  }
}
