// Starts runners for queued work, within the caps on the whole repository.

import { isDeepStrictEqual } from 'node:util';
import { freeSlots, inBacklogOrder, needsSlot } from '../../core/issues/backlog.js';
import { isClaimable } from '../../core/pipeline/status.js';
import type { IssueRecord } from '../../core/record/record.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { setState } from '../../core/runs/queue.js';
import { capWait, modelWait, type RunWait, waitOfRun } from '../../core/runs/run.js';
import { isRateLimit } from '../../github/http/failure.js';
import { type Context, millisecondsSince } from '../context.js';
import { project } from '../projection/project.js';
import { readCapWaits } from '../record/counted.js';
import { nearLimitText, nearLimitUntil } from '../record/rate-limit.js';
import { lastSeen, transact } from '../record/transact.js';
import { isWorthNoting, markWaiting, SLOT } from './mark-waiting.js';
import { shareWait, waitsBehindAnother } from './share-wait.js';

/** A request that nothing has claimed for this long is taken to have lost its dispatch. */
const LOST_AFTER_MS = 2 * 60_000;

/** Each costs a push and a request. The rest of a long queue is told by the next dispatch. */
const TOLD_AT_ONCE = 20;

interface Waiting {
  id: number;
  wait: RunWait;
}

/** `own` is the issue at hand. The others start only if they wait for a slot, or were lost. */
export async function dispatch(context: Context, own?: number): Promise<void> {
  if (context.paused) return;

  const lookAtOthers = own === undefined || context.effects.freedSlot;
  const mayStart = (record: IssueRecord) =>
    record.id === own ||
    (lookAtOthers && (waitsBehindAnother(record) || waitsOrIsLost(context, record)));

  const ownRecord = lookAtOthers ? undefined : await lastSeen(context, own);
  if (ownRecord && !isClaimable(ownRecord) && !waitsBehindAnother(ownRecord)) return;

  const active = await shareWaits(context, mayStart);
  context.effects.freedSlot = false;

  const waits = await readCapWaits(context, active.filter(mayStart), active);
  const untold = active.filter(mayStart).flatMap((record) => {
    const wait = waits.get(record.id);
    return wait && isWorthNoting(record, wait) ? { id: record.id, wait } : [];
  });

  const ownWait = untold.find(({ id }) => id === own);
  if (ownWait) await waitForTurn(context, ownWait.id, ownWait.wait);
  else await tellOfWaits(context, untold.slice(0, TOLD_AT_ONCE));

  await keepWatch(context, active, untold);
  if (ownWait) return;

  let free = freeSlots(active, context.settings.caps.parallelWorkers);
  let mayStartOthers = true;

  for (const record of inBacklogOrder(active.filter(isClaimable))) {
    if (waits.has(record.id)) continue;

    const isStalled = waitsOrIsLost(context, record);
    if (record.id !== own && isStalled && !lookAtOthers) {
      // It keeps its place in the queue while whoever freed the slot is still starting it.
      if (waitsForTurn(record)) free -= 1;
      continue;
    }

    if (needsSlot(record) && free-- <= 0) {
      if (record.id === own && !waitsForTurn(record)) return waitForTurn(context, own, SLOT);
    } else if (record.id === own) {
      if (capWait(record.run)) await takeFromQueue(context, own);
      await startRunner(context, own);
    } else if (isStalled && mayStartOthers) {
      mayStartOthers = await startNext(context, record);
    }
  }
}

async function tellOfWaits(context: Context, untold: Waiting[]): Promise<void> {
  for (const { id, wait } of untold) {
    if (await nearLimitUntil(context)) return;

    await markWaiting(context, id, wait);
    await project(context, id);
  }
}

/** False after a rate limit. Each of the rest would cost a push and a refused request, so the sweep starts them. */
async function startNext(context: Context, record: IssueRecord): Promise<boolean> {
  const until = needsSlot(record) ? await nearLimitUntil(context) : undefined;
  if (until) await holdBack(context, record, until);
  if (until || !(await takeFromQueue(context, record.id))) return true;

  try {
    await startRunner(context, record.id);
    return true;
  } catch (error) {
    context.warn(messageOf(error));
    return !isRateLimit(error);
  }
}

async function holdBack(context: Context, { id, run }: IssueRecord, until: string): Promise<void> {
  context.warn(`S#${id} stays queued. ${nearLimitText(until)}`);
  const wait = { reason: 'rate_limit' as const, until };
  if (isDeepStrictEqual(waitOfRun(run), wait)) return;

  await markWaiting(context, id, wait);
  await project(context, id);
}

/** The active records, once each one that is concerned has been parked behind another issue, or let go. */
async function shareWaits(context: Context, isConcerned: (record: IssueRecord) => boolean) {
  let active = await context.store.listActive();

  for (const record of inBacklogOrder(active.filter(isConcerned))) {
    const changed = await shareWait(context, record, active);
    if (!changed) continue;

    active = active.map((each) => (each === record ? changed : each));
    await project(context, record.id);
  }
  return active;
}

/** It has had no dispatch, and gets one from whoever ends that wait. */
function waitsForTurn({ run }: IssueRecord): boolean {
  return waitOfRun(run) !== undefined && !modelWait(run);
}

/** A worker that ended just now did not see the mark, so everything is counted once more. */
async function waitForTurn(context: Context, id: number, wait: RunWait): Promise<void> {
  await markWaiting(context, id, wait);
  await project(context, id);

  context.effects.freedSlot = true;
  await dispatch(context, id);
}

/** Until it is claimed it then counts as on its way, so that no one else starts a runner for it. */
async function takeFromQueue(context: Context, id: number): Promise<boolean> {
  const { result } = await transact(context, id, (record, moment) => {
    if (!record.run || !isClaimable(record) || !waitsOrIsLost(context, record)) return false;

    setState(record, { status: 'queued' }, moment);
    return true;
  });
  return result;
}

function waitsOrIsLost(context: Context, record: IssueRecord): boolean {
  const { run } = record;
  return !!run && (waitsForTurn(record) || millisecondsSince(context, run.since) > LOST_AFTER_MS);
}

async function startRunner(context: Context, id: number): Promise<void> {
  try {
    await (await context.runner(context.settings.runner)).dispatch(id);
  } catch (error) {
    throw new Refusal(
      'dispatch_failed',
      `The request for S#${id} is stored, but its worker could not start. ${messageOf(error)}\n` +
        'Nothing is lost: `/shipper advance` tries to start it again.',
      { cause: error },
    );
  }
}

/** No sweep runs on this machine, so the first to wait for a time gets a supervisor, which stays. */
async function keepWatch(context: Context, active: IssueRecord[], marked: Waiting[]) {
  if (context.settings.runner !== 'local' || active.some(({ run }) => capWait(run)?.until)) return;

  const first = marked.find(({ wait }) => 'until' in wait);
  if (first) await startRunner(context, first.id);
}
