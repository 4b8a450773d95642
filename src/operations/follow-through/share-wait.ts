// Parks an issue behind another that waits for the same agent's model, and lets it go again.

import { isDeepStrictEqual } from 'node:util';
import { findsNoSlot } from '../../core/orders/waits.js';
import { isClaimable } from '../../core/pipeline/status.js';
import { isAgentStep } from '../../core/pipeline/steps.js';
import type { IssueRecord } from '../../core/record/record.js';
import { endModelWait, waitForModel } from '../../core/runs/model-wait.js';
import { setState } from '../../core/runs/queue.js';
import { capWait, modelWait } from '../../core/runs/run.js';
import { sharedWait } from '../../core/runs/shared-wait.js';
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

  const wait = waitToShare(context, seen, active);
  if (isDeepStrictEqual(wait, modelWait(seen.run))) return undefined;

  const changed = await transact(context, seen.id, (record, moment) => {
    const { run } = record;
    const isSameRequest = run?.id === seen.run?.id && run?.since === seen.run?.since;
    if (!run || !isSameRequest || !mayWaitForOthers(record)) return;

    if (wait) return waitForModel(record, wait, moment);

    // It has had no dispatch, and this mark gets it one.
    endModelWait(record, moment);
    setState(record, { status: 'queued', wait: { reason: 'slot' } }, moment);
  });
  return changed.record;
}

export function waitToShare(context: Context, record: IssueRecord, active: IssueRecord[]) {
  const agent = agentOf(context, record);

  // One that cannot start finds nothing out, and would hold the rest up for as long as that lasts.
  const others = active
    .filter((other) => other.id !== record.id && agentOf(context, other) === agent)
    .filter((other) => !findsNoSlot(other, active, context.settings.caps.parallelWorkers));

  return sharedWait(record, others, context.clock.now());
}

export function waitsBehindAnother({ run }: IssueRecord): boolean {
  return modelWait(run)?.behind !== undefined;
}

function mayWaitForOthers(record: IssueRecord): boolean {
  const { run } = record;
  if (capWait(run)) return false;

  return !!run && isAgentStep(run.step) && (isClaimable(record) || waitsBehindAnother(record));
}

/** Limits belong to an account, so the model's name is no part of this. */
function agentOf({ settings }: Context, { run }: IssueRecord): string | undefined {
  const choice = run && isAgentStep(run.step) ? agentFor(settings, run.step) : undefined;
  return choice && JSON.stringify([choice.agent, 'run' in choice && choice.run]);
}
