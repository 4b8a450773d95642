// Waits for an issue to come to rest. It reads only git and the process table, so waiting costs no
// REST request, and the worker does not depend on the watcher.

import { ignoresStop } from '../../core/force-stop.js';
import type { IssueRecord } from '../../core/record.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { isAtRest, isClaimable } from '../../core/status.js';
import { millisecondsSince, type Context } from '../context.js';
import { dispatch } from '../follow-through/dispatch.js';
import { followThrough } from '../follow-through/follow-through.js';
import { enforceStop } from '../follow-through/force-stop.js';
import { startIfDue } from '../follow-through/start-due.js';
import { recordOf } from '../record/transact.js';
import { recover } from '../settle/settle.js';

const FIRST_POLL_MS = 20;

/** A local supervisor claims within a second, so a request this old has lost its own. */
const UNCLAIMED_MS = 10_000;

export interface Watching {
  signal?: AbortSignal;
  /** Called after every read, whether or not the record has changed. */
  onRead?: (record: IssueRecord) => void;
  /** What to wait for, if being at rest is not enough. */
  until?: (record: IssueRecord) => boolean;
}

/** The record once it is at rest, or as it stands when `signal` aborts. */
export async function watch(context: Context, id: number, watching: Watching = {}) {
  const { signal, onRead, until = isAtRest } = watching;
  const { pollMs } = context.store;
  let nudgedAt = context.clock.now();

  for (
    let wait = context.settings.mirror ? pollMs / 5 : FIRST_POLL_MS;
    ;
    wait = Math.min(wait * 1.2, pollMs)
  ) {
    const record = await recordOf(context, id);
    onRead?.(record);
    if (signal?.aborted) return record;

    if (await settleIfDead(context, record)) continue;
    if (until(record)) return record;
    await enforceIgnoredStop(context, record);
    await startIfDue(context, record);

    const isLocalRequest = isClaimable(record) && context.settings.runner === 'local';
    const since = [nudgedAt, record.updatedAt].sort().at(-1) ?? nudgedAt;
    if (isLocalRequest && millisecondsSince(context, since) > UNCLAIMED_MS) {
      nudgedAt = context.clock.now();
      await freeDeadSlots(context);
      await dispatch(context, id);
    }

    await context.clock.sleep(wait, signal);
  }
}

/** Someone who waits for a stop need not also wait for the sweep to enforce it. */
async function enforceIgnoredStop(context: Context, record: IssueRecord): Promise<void> {
  const { id, holder } = record;
  const graceMs = context.settings.stopGraceSeconds * 1000;
  if (!holder || holder.cleanupFailure || !ignoresStop(holder, graceMs, context.clock.now())) {
    return;
  }

  if (await enforceStop(context, record)) await followThrough(context, id);
}

/** After a reboot, say, other issues' workers are gone and still count toward the cap. */
async function freeDeadSlots(context: Context): Promise<void> {
  for (const other of await context.store.listActive()) {
    await settleIfDead(context, other).catch((error: unknown) => {
      context.warn(`S#${other.id} still counts toward the cap on workers. ${messageOf(error)}`);
    });
  }
}

/** There is no sweep on this machine to notice that a supervisor has died. */
async function settleIfDead(context: Context, record: IssueRecord): Promise<boolean> {
  const { id, holder } = record;
  if (holder?.place.runner !== 'local' || holder.cleanupFailure) return false;

  const inspection = await (await context.runner('local')).inspect(holder);
  if (inspection.state === 'alive' && !inspection.supervised && !holder.stop) {
    throw new Refusal(
      'unsafe_holder',
      `${inspection.evidence} Nothing enforces its time limit or reacts to a stop. ` +
        '`/shipper force-stop` ends it and keeps its work.',
    );
  }
  if (inspection.state !== 'ended' || inspection.settling) return false;

  // A supervisor that has just finished has also ended, and is already following through.
  if ((await recordOf(context, id)).holder?.nonce !== holder.nonce) return true;

  const settled = (await recover(context, record)).holder?.nonce !== holder.nonce;
  await followThrough(context, id);
  return settled;
}
