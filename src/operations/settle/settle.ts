// The settle phase, which is also recovery: whoever finds a holder ended settles it. Doing that
// twice is harmless, because only the write that still finds the holder's nonce takes effect.

import pRetry from 'p-retry';
import { needsWorker } from '../../core/pipeline/steps.js';
import type { Delivery, Runner } from '../../core/ports/runner.js';
import type { IssueRecord } from '../../core/record/record.js';
import { log } from '../../core/record/transition.js';
import { Refusal } from '../../core/refusal.js';
import type { Holder, Inspection } from '../../core/runs/holder.js';
import { setState } from '../../core/runs/queue.js';
import { failCleanup } from '../../core/runs/stop.js';
import { NONE_FOUND } from '../../worker/process/tree.js';
import type { Context } from '../context.js';
import { recordOf, transact } from '../record/transact.js';
import { checkSteps } from './check-steps.js';
import { collectAll, stepsOf } from './collect.js';
import { planSteps } from './plan-steps.js';
import { Outdated, release } from './release.js';
import { storeHosts } from './store-hosts.js';

interface Settling {
  /** What the runner showed of the holder a moment ago. */
  seen?: Inspection;
}

/** Settles the issue's holder if it has ended or was abandoned, and returns the record after that. */
export async function recover(
  context: Context,
  record: IssueRecord,
  seen?: Inspection,
): Promise<IssueRecord> {
  const { holder } = record;
  if (!holder) return record;

  try {
    const inspection = seen ?? (await (await context.runner(holder.place.runner)).inspect(holder));
    if (inspection.state !== 'ended' && !holder.abandonedBy) return record;

    await settle(context, record.id, holder.nonce, { seen: inspection });
  } catch (error) {
    // The command that came by must still work, above all if it is `unlock --abandon`.
    if (!(error instanceof Refusal)) throw error;
    context.warn(`The last worker of S#${record.id} cannot be settled yet. ${error.message}`);
  }
  return recordOf(context, record.id);
}

/**
 * Does nothing unless `nonce` holds the issue. Gives the record if it was this call that settled
 * it. The caller follows through.
 */
export function settle(context: Context, id: number, nonce: string, options: Settling = {}) {
  return pRetry(() => settleOnce(context, id, nonce, options), {
    retries: 2,
    minTimeout: 0,
    shouldRetry: ({ error }) => error instanceof Outdated,
  });
}

async function settleOnce(context: Context, id: number, nonce: string, options: Settling) {
  const record = await recordOf(context, id);
  const { holder, run } = record;
  if (holder?.nonce !== nonce || !run) return undefined;

  if (!needsWorker(run.step)) {
    await requeue(context, id, nonce);
    return undefined;
  }

  const runner = await context.runner(holder.place.runner);
  const deliveries = await collectAll(context, runner, record, holder);
  const last = deliveries.at(-1);

  const { proven, evidence } = await proofOfEnd(runner, holder, last, options.seen);
  if (!proven) {
    await transact(context, id, (draft, moment) => failCleanup(draft, nonce, evidence, moment));
    return undefined;
  }

  await storeHosts(context, deliveries);

  const checked = await checkSteps(context, record, { deliveries, evidence });
  const plan = await planSteps(context, record, checked);
  const released = await release(context, record, plan);

  if (!last?.workspace) for (const step of stepsOf(holder)) await runner.cleanUp?.(step);
  return released;
}

async function proofOfEnd(runner: Runner, holder: Holder, last?: Delivery, seen?: Inspection) {
  // The receipt of a worker that went on says nothing of the agent that it started next.
  const receipt = last?.kind === 'outcome' && !last.outcome.next ? last.outcome.receipt : undefined;

  if (receipt?.survivors.length === 0) {
    const sure = `No process of it is left (searched by ${receipt.method}).`;
    return { proven: true, evidence: receipt.unsure ? NONE_FOUND : sure };
  }
  if (holder.abandonedBy) {
    return {
      proven: true,
      evidence: `${holder.abandonedBy} abandoned it, without proof of its end.`,
    };
  }

  const inspection = seen ?? (await runner.inspect(holder));
  const survivors = receipt
    ? ` It could not end the processes ${receipt.survivors.join(', ')}.`
    : '';

  if (inspection.state === 'ended' || receipt) {
    const proven = inspection.state === 'ended' && inspection.proven;
    return { proven, evidence: inspection.evidence + (proven ? '' : survivors) };
  }
  throw new Refusal('busy', `The worker has left no outcome yet. ${inspection.evidence}`);
}

/** Shipper's own steps can be repeated, so one whose process died is only late. */
export async function requeue(context: Context, id: number, nonce: string): Promise<void> {
  await transact(context, id, (record, moment) => {
    const { holder, run } = record;
    if (holder?.nonce !== nonce || !run) return;

    delete record.holder;
    setState(record, { status: holder.stop ? 'stopped' : 'queued' }, moment);
    log(record, moment, { event: 'recovered', detail: run.step });
  });
}
