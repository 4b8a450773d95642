// Fetches what a holder left: an outcome for each step that it began.

import type { Delivery, Runner } from '../../core/ports/runner.js';
import { sessionOf } from '../../core/questions/rounds.js';
import type { IssueRecord } from '../../core/record/record.js';
import { messageOf } from '../../core/refusal.js';
import { type Holder, nextNonce } from '../../core/runs/holder.js';
import type { Session } from '../../core/runs/run.js';
import type { Context } from '../context.js';

/** In order. Each but the last says that the worker went on. */
export async function collectAll(
  context: Context,
  runner: Runner,
  record: IssueRecord,
  holder: Holder,
): Promise<Delivery[]> {
  const deliveries: Delivery[] = [];

  for (const step of stepsOf(holder)) {
    // A later step's session follows from its nonce.
    const session = deliveries.length === 0 ? sessionOf(record) : undefined;
    const delivery = await collect(context, runner, record.id, step);
    const own = ownDelivery({ id: record.id, session }, step, delivery);

    deliveries.push(own);
    if (own.kind !== 'outcome' || !own.outcome.next) break;
  }
  return deliveries;
}

/** The holder with the nonce of each step that it may have run. */
export function stepsOf(holder: Holder): Holder[] {
  const steps = [holder];

  for (let { nonce } = holder; steps.length <= (holder.series?.stepsLeft ?? 0);) {
    nonce = nextNonce(nonce);
    steps.push({ ...holder, nonce });
  }
  return steps;
}

function ownDelivery(
  { id, session }: { id: number; session?: Session },
  holder: Holder,
  delivery: Delivery,
): Delivery {
  if (delivery.kind !== 'outcome') return delivery;

  const { outcome, log, workspace } = delivery;
  const isOwn = outcome.issue === id && outcome.nonce === holder.nonce;

  // A worker that could not read the record cannot name its session, and reports only its failure.
  const isSession = !session || outcome.session === session.id || outcome.result.kind === 'failed';
  return isOwn && isSession
    ? delivery
    : { kind: 'invalid', reason: 'It belongs to another run.', log, workspace };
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
