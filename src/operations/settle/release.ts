// The write that ends a hold: the run's result, the branch and the lock change together or not at all.

import type { Result } from '../../core/outcome.js';
import { MoveRefused } from '../../core/ports/store.js';
import type { IssueRecord } from '../../core/record.js';
import { messageOf } from '../../core/refusal.js';
import { statusOf } from '../../core/status.js';
import { decide, type Transition } from '../../core/transition.js';
import { conclude } from '../../core/transitions/conclude.js';
import type { Context } from '../context.js';
import type { SettlementPlan } from './plan.js';
import { reportRun } from './report-run.js';
import { checkDependencies } from '../record/dependencies.js';
import { momentOf, transact } from '../record/transact.js';

const PUSH_PROTECTION = /push protection|cannot contain secrets/i;

const WITHHELD: Result = {
  kind: 'failed',
  cause: 'push_refused',
  message:
    "GitHub's push protection found something like a secret in the agent's report, so the report " +
    "was not stored. It is in `outcome.json` in the run's outcome. If the secret is real, replace it.",
};

/** Another settle got there first, so neither the record nor any ref may move. */
class Overtaken extends Error {}

/** Tries each way to keep the work, best first, until the remote takes one. */
export async function release(
  context: Context,
  held: IssueRecord,
  plan: SettlementPlan,
): Promise<void> {
  try {
    await write(context, held, plan);
  } catch (error) {
    if (error instanceof Overtaken) return;

    const next =
      error instanceof MoveRefused
        ? await plan.ifRefused?.(error.message)
        : withoutWords(plan, error);
    if (!next) throw error;

    await release(context, held, next);
  }
}

/** Push protection knows more kinds of secret than Shipper, and would refuse this record for ever. */
function withoutWords({ settlement, moves }: SettlementPlan, error: unknown) {
  if (!PUSH_PROTECTION.test(messageOf(error)) || settlement.result === WITHHELD) return undefined;
  return { settlement: { ...settlement, result: WITHHELD }, moves };
}

async function write(context: Context, held: IssueRecord, { settlement, moves }: SettlementPlan) {
  const end: Transition = (record, moment) => {
    const { holder, run } = record;
    if (!holder || holder.nonce !== held.holder?.nonce || !run) throw new Overtaken();

    conclude(record, { holder, run }, settlement, moment);
    reportRun(context, record, moment, holder.stop?.by);
  };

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
}

async function checkIfWaiting(
  context: Context,
  record: IssueRecord,
): Promise<Transition | undefined> {
  if (!['awaiting_checks', 'blocked'].includes(statusOf(record))) return undefined;

  try {
    return await checkDependencies(context, record);
  } catch (error) {
    context.warn(`The sweep will look at what S#${record.id} waits for. ${messageOf(error)}`);
    return undefined;
  }
}
