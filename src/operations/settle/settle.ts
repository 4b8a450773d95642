// The settle phase, which is also recovery: whoever finds a holder ended settles it. Doing that
// twice is harmless, because only the write that still finds the holder's nonce takes effect.

import type { Holder, Inspection } from '../../core/holder.js';
import type { Outcome } from '../../core/outcome.js';
import { isAgentStep } from '../../core/pipeline.js';
import type { Delivery, Runner } from '../../core/ports/runner.js';
import type { IssueRecord } from '../../core/record.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { log } from '../../core/transition.js';
import { failCleanup } from '../../core/transitions/control.js';
import { setStatus } from '../../core/transitions/queue.js';
import type { Context } from '../context.js';
import { recordOf, transact } from '../record/transact.js';
import { planSettlement } from './plan.js';
import { release } from './release.js';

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

    await settle(context, record.id, holder.nonce, inspection);
  } catch (error) {
    // The command that came by must still work, above all if it is `unlock --abandon`.
    if (!(error instanceof Refusal)) throw error;
    context.warn(`The last worker of S#${record.id} cannot be settled yet. ${error.message}`);
  }
  return recordOf(context, record.id);
}

/** Does nothing unless `nonce` holds the issue. The caller follows through. */
export async function settle(context: Context, id: number, nonce: string, seen?: Inspection) {
  const record = await recordOf(context, id);
  const { holder, run } = record;
  if (holder?.nonce !== nonce || !run) return;
  if (!isAgentStep(run.step)) return requeue(context, id, nonce);

  const runner = await context.runner(holder.place.runner);
  const delivery = ownDelivery(record, holder, await collect(context, runner, id, holder));

  const end = await proofOfEnd(runner, holder, delivery, seen);
  if (!end.proven) {
    await transact(context, id, (draft, moment) => failCleanup(draft, nonce, end.evidence, moment));
    return;
  }

  const plan = await planSettlement(context, record, holder, { delivery, evidence: end.evidence });
  await release(context, record, plan);
  if (!delivery.workspace) await runner.cleanUp?.(holder);
}

async function collect(
  context: Context,
  runner: Runner,
  id: number,
  holder: Holder,
): Promise<Delivery> {
  try {
    return await runner.collect(id, holder);
  } catch (error) {
    if (!holder.abandonedBy) throw error;

    context.warn(`The abandoned worker's result could not be fetched. ${messageOf(error)}`);
    return { kind: 'missing' };
  }
}

function ownDelivery({ id, session }: IssueRecord, holder: Holder, delivery: Delivery): Delivery {
  if (delivery.kind !== 'outcome') return delivery;

  const { outcome, log, workspace } = delivery;
  const isOwn = outcome.issue === id && outcome.nonce === holder.nonce;

  // A worker that could not read the record cannot name its session, and reports only its failure.
  const isSession = !session || outcome.session === session.id || outcome.result.kind === 'failed';
  return isOwn && isSession
    ? delivery
    : { kind: 'invalid', reason: 'It belongs to another run.', log, workspace };
}

async function proofOfEnd(runner: Runner, holder: Holder, delivery: Delivery, seen?: Inspection) {
  const receipt: Outcome['receipt'] | undefined =
    delivery.kind === 'outcome' ? delivery.outcome.receipt : undefined;

  if (receipt?.survivors.length === 0) {
    return { proven: true, evidence: `No process of it is left (searched by ${receipt.method}).` };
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
    setStatus(run, holder.stop ? 'stopped' : 'queued', moment);
    log(record, moment, { event: 'recovered', detail: run.step });
  });
}
