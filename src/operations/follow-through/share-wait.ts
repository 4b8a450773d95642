// Parks an issue behind another that waits for the same agent's model, and lets it go again.

import { isDeepStrictEqual } from 'node:util';
import { needsSlot } from '../../core/backlog.js';
import type { IssueRecord } from '../../core/record.js';
import { sharedWait } from '../../core/shared-wait.js';
import { isClaimable } from '../../core/status.js';
import { parkUntil, unpark } from '../../core/transitions/park.js';
import { agentFor } from '../../settings/schema.js';
import type { Context } from '../context.js';
import { transact } from '../record/transact.js';

/** The record as it is afterwards, or undefined if there was nothing to change. */
export async function shareWait(
  context: Context,
  seen: IssueRecord,
  active: IssueRecord[],
): Promise<IssueRecord | undefined> {
  if (!mayWaitForOthers(seen)) return undefined;

  const agent = agentOf(context, seen);
  const others = active.filter(
    (other) => other.id !== seen.id && needsSlot(other) && agentOf(context, other) === agent,
  );
  const wait = sharedWait(seen, others, context.clock.now());
  if (isDeepStrictEqual(wait, seen.run?.parked)) return undefined;

  const changed = await transact(context, seen.id, (record, moment) => {
    const { run } = record;
    const isSameRequest = run?.id === seen.run?.id && run?.since === seen.run?.since;
    if (!run || !isSameRequest || !mayWaitForOthers(record)) return;

    if (wait) return parkUntil(record, run, wait, moment);

    // It has had no dispatch, and this mark gets it one.
    unpark(record, moment);
    run.waitingForSlot = true;
  });
  return changed.record;
}

export function waitsBehindAnother({ run }: IssueRecord): boolean {
  return run?.parked?.behind !== undefined;
}

function mayWaitForOthers(record: IssueRecord): boolean {
  return needsSlot(record) && (isClaimable(record) || waitsBehindAnother(record));
}

/** Limits belong to an account, so the model's name is no part of this. */
function agentOf({ settings }: Context, { run }: IssueRecord): string | undefined {
  const choice = run && agentFor(settings, run.step);
  return choice && JSON.stringify([choice.agent, 'run' in choice && choice.run]);
}
