// Where no sweep runs, a process on this machine has to notice that the time has come for a parked step or an assumption.

import { existsSync } from 'node:fs';
import { hasSomethingDue } from '../../core/pipeline/status.js';
import { standingRound } from '../../core/questions/rounds.js';
import type { IssueRecord } from '../../core/record/record.js';
import { messageOf } from '../../core/refusal.js';
import { capWait, modelWait } from '../../core/runs/run.js';
import { catchUp } from '../catch-up/catch-up.js';
import type { Context } from '../context.js';
import { lastSeen, recordOf, transact } from '../record/transact.js';
import type { Clone } from '../wiring/open-clone.js';
import { dispatch } from './dispatch.js';
import { followThrough } from './follow-through.js';
import { waitsBehindAnother } from './share-wait.js';

/** It looks at the clock again and again, because a timer stands still while a laptop sleeps. */
const POLLS_BETWEEN_LOOKS = 10;

export async function startIfDue(context: Context, record: IssueRecord): Promise<void> {
  if (!hasSomethingDue(record, context.clock.now())) return;

  await transact(context, record.id, () => undefined);
  await followThrough(context, record.id);
}

/**
 * A supervisor whose step was parked stays for that step, and for those that wait behind it, which
 * have none of their own. It holds no lock and no slot meanwhile.
 */
export async function stayWhileParked(clone: Clone, nonce: string, signal: AbortSignal) {
  const { store, clock, repository } = clone;
  const isOwn = ({ run, workers }: IssueRecord) =>
    !!modelWait(run) && workers.at(-1)?.nonce === nonce;

  while (!signal.aborted && existsSync(repository.gitDir)) {
    try {
      const active = await store.listActive();
      if (!active.some((record) => isOwn(record) || waitsBehindAnother(record))) return;

      for (const record of active) await startIfDue(clone, record);
    } catch (error) {
      clone.warn(`Could not start what is parked, and will try again. ${messageOf(error)}`);
    }
    await clock.sleep(store.pollMs * POLLS_BETWEEN_LOOKS, signal);
  }
}

/** A supervisor whose step has to wait for the daily budget stays for all that do. */
export async function stayWhileOverBudget(clone: Clone, id: number, signal: AbortSignal) {
  const { store, clock, repository } = clone;
  if (!capWait((await lastSeen(clone, id))?.run)?.until) return;

  while (!signal.aborted && existsSync(repository.gitDir)) {
    try {
      const times = (await store.listActive()).flatMap(({ run }) => capWait(run)?.until ?? []);
      if (times.length === 0) return;

      if (times.some((time) => time <= clock.now())) await dispatch(clone);
    } catch (error) {
      clone.warn(
        `Could not start what waits for the budget, and will try again. ${messageOf(error)}`,
      );
    }
    await clock.sleep(store.pollMs * POLLS_BETWEEN_LOOKS, signal);
  }
}

/** A supervisor whose step has asked stays until its questions are answered, or their time is up. */
export async function stayUntilAssumed(
  clone: Clone,
  { id, nonce }: { id: number; nonce: string },
  signal: AbortSignal,
) {
  const { store, clock, repository } = clone;

  while (!signal.aborted && existsSync(repository.gitDir)) {
    try {
      const now = clock.now();
      const record = await recordOf(clone, id);
      const { run, workers } = record;
      const time = standingRound(record)?.assumeAt;
      if (!time || run?.status !== 'awaiting_answer' || workers.at(-1)?.nonce !== nonce) return;

      // An answer may be waiting on GitHub, and catching up also does what is due.
      if (time <= now) {
        const { known, problem } = await catchUp(clone, id);
        if (problem) throw problem;

        await followThrough(clone, id, known);
        return;
      }
    } catch (error) {
      clone.warn(`Could not look for an answer, and will try again. ${messageOf(error)}`);
    }
    await clock.sleep(store.pollMs * POLLS_BETWEEN_LOOKS, signal);
  }
}
