// What a watcher does in place of the workflow and the sweep, which this machine does not have.

import { isClaimable, statusOf } from '../../core/pipeline/status.js';
import type { IssueRecord } from '../../core/record/record.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { ignoresStop } from '../../core/runs/force-stop.js';
import { type Context, millisecondsSince } from '../context.js';
import { dispatch } from '../follow-through/dispatch.js';
import { followThrough } from '../follow-through/follow-through.js';
import { enforceStop } from '../follow-through/force-stop.js';
import { startIfDue } from '../follow-through/start-due.js';
import { recordOf } from '../record/transact.js';
import { recover } from '../settle/settle.js';
import { wake } from './wake.js';

/** A local supervisor claims within a second, so a request this old has lost its own. */
const UNCLAIMED_MS = 10_000;

/** Each look at CI costs requests to GitHub, which reading a record does not. */
const POLLS_BETWEEN_LOOKS = 6;

/** Looks after issues for as long as one wait lasts. */
export class Caretaker {
  private readonly startedAt: string;
  private readonly nudgedAt = new Map<number, string>();
  private readonly lookedAt = new Map<number, string>();

  constructor(
    private readonly context: Context,
    private readonly looksAtCi = false,
  ) {
    this.startedAt = context.clock.now();
  }

  /** True if the record may have changed, and so has to be read again. */
  async catchUp(record: IssueRecord): Promise<boolean> {
    return (await settleIfDead(this.context, record)) || this.lookAtCi(record);
  }

  async keepMoving(record: IssueRecord): Promise<void> {
    const { context, nudgedAt } = this;
    await enforceIgnoredStop(context, record);
    await startIfDue(context, record);

    const isLocalRequest = isClaimable(record) && context.settings.runner === 'local';
    const times = [nudgedAt.get(record.id) ?? this.startedAt, record.updatedAt];
    if (!isLocalRequest || times.some((time) => millisecondsSince(context, time) <= UNCLAIMED_MS)) {
      return;
    }

    nudgedAt.set(record.id, context.clock.now());
    await freeDeadSlots(context);
    await dispatch(context, record.id);
  }

  /** With the local runner, no event tells Shipper that CI has ended. */
  private async lookAtCi(record: IssueRecord): Promise<boolean> {
    const { context, lookedAt, looksAtCi } = this;
    const { id } = record;
    const last = lookedAt.get(id);

    if (!looksAtCi || context.settings.runner !== 'local') return false;
    if (statusOf(record) !== 'awaiting_checks') return false;
    if (last && millisecondsSince(context, last) < context.store.pollMs * POLLS_BETWEEN_LOOKS) {
      return false;
    }

    try {
      await wake(context, id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      context.warn(`Could not catch up with the CI of S#${id}. ${error.message}`);
    }
    lookedAt.set(id, context.clock.now());
    return true;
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
        `\`/shipper force-stop\` ends it and keeps its work on S#${id}.`,
    );
  }
  if (inspection.state !== 'ended' || inspection.settling) return false;

  // A supervisor that has just finished has also ended, and is already following through.
  if ((await recordOf(context, id)).holder?.nonce !== holder.nonce) return true;

  const settled = (await recover(context, record)).holder?.nonce !== holder.nonce;
  await followThrough(context, id);
  return settled;
}
