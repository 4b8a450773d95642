// The one way that a record changes.

import { standingOf } from '../../core/issues/overview.js';
import { hasOpenPull } from '../../core/orders/waits.js';
import { proceed } from '../../core/pipeline/proceed.js';
import { isFinal } from '../../core/pipeline/stages.js';
import { isClaimable } from '../../core/pipeline/status.js';
import type { RefMove, Stored } from '../../core/ports/store.js';
import { entriesOf } from '../../core/projection/projection.js';
import type { IssueRecord } from '../../core/record/record.js';
import { decide, type Moment, type Transition } from '../../core/record/transition.js';
import { Refusal } from '../../core/refusal.js';
import { modelWait, waitOfRun } from '../../core/runs/run.js';
import { reasonOf } from '../../text/overview.js';
import type { Context } from '../context.js';
import { turnSweepOnFor } from './hourly-sweep.js';

/** Each conflict means that another writer got through, so only a crowd can use these up. */
const TRIES = 100;

interface Options {
  /** The record to start from if there is none yet. */
  seed?: IssueRecord;
  /** Refs that move in the same atomic write. */
  moves?: RefMove[];
  /** Notes about the projection are no change of the issue, and do not need projecting. */
  bookkeeping?: boolean;
  sequel?: Sequel;
}

/** Takes a record that is about to be written one change further, which saves that change a push. */
export type Sequel = (decided: IssueRecord) => Promise<IssueRecord>;

/** Reads, decides and swaps. On a conflict the transition runs again, on the newer record. */
export async function transact<Result>(
  context: Context,
  id: number,
  transition: Transition<Result>,
  { seed, moves, bookkeeping, sequel }: Options = {},
): Promise<{ record: IssueRecord; result: Result }> {
  function decideOn(previous: Stored | undefined) {
    const before = previous?.record ?? seed;
    if (!before) throw unknownIssue(context, id);

    const decision = (bookkeeping ? decideNote : decideChange)(context, before, transition);
    return { ...decision, previous, isChange: decision.record !== before };
  }

  /** The swap checks that a copy is current, so only a refusal or "no change" needs a new read. */
  function changeOfLastSeen() {
    if (!context.effects.lastSeen.has(id)) return undefined;

    try {
      const decision = decideOn(context.effects.lastSeen.get(id));
      return decision.isChange ? decision : undefined;
    } catch {
      // If it holds for the current record too, it is thrown again.
      return undefined;
    }
  }

  for (let tries = 1; tries <= TRIES; tries++) {
    const decision =
      (tries === 1 ? changeOfLastSeen() : undefined) ?? decideOn(await readStored(context, id));
    const { result, previous, isChange } = decision;
    if (!isChange) return { record: decision.record, result };

    const record = (await sequel?.(decision.record)) ?? decision.record;

    // A write that fails may have landed.
    context.effects.lastSeen.delete(id);
    const onWritten = (stored: Stored) => context.effects.lastSeen.set(id, stored);

    if (await context.store.write({ record, previous, moves, onWritten })) {
      noteEffects(context, previous?.record, record);
      await turnSweepOnFor(context, previous?.record, record);
      return { record, result };
    }
    await context.clock.sleep(Math.random() * Math.min(20 * tries, 500));
  }

  throw new Refusal('busy', `S#${id} keeps changing, so nothing was stored. Try again.`);
}

/** Bookkeeping on many records in one push. One that has changed since it was seen goes without. */
export async function noteOnEach(context: Context, notes: Map<number, Transition>): Promise<void> {
  const seen = context.effects.lastSeen;

  const writes = [...notes].flatMap(([id, note]) => {
    const previous = seen.get(id);
    seen.delete(id);
    return previous ? { previous, record: decideNote(context, previous.record, note).record } : [];
  });
  const changes = writes.filter(({ record, previous }) => record !== previous.record);
  if (changes.length > 0) await context.store.writeEach(changes);
}

export function decideChange<Result>(
  context: Context,
  before: IssueRecord,
  transition: Transition<Result>,
) {
  const andProceed: Transition<Result> = (record, moment) => {
    const result = transition(record, moment);
    proceed(record, moment);
    return result;
  };
  return decide(before, andProceed, momentOf(context));
}

function decideNote<Result>(context: Context, before: IssueRecord, note: Transition<Result>) {
  const decision = decide(before, note, momentOf(context));

  Object.assign(decision.record, { version: before.version, updatedAt: before.updatedAt });
  return decision;
}

export async function readStored(context: Context, id: number): Promise<Stored | undefined> {
  const stored = await context.store.read(id);

  context.effects.lastSeen.set(id, stored);
  return stored;
}

export async function recordOf(context: Context, id: number): Promise<IssueRecord> {
  const stored = await readStored(context, id);
  if (!stored) throw unknownIssue(context, id);
  return stored.record;
}

/** Spares a read where a newer version does not matter, because its writer follows it up. */
export async function lastSeen(context: Context, id: number): Promise<IssueRecord | undefined> {
  return (context.effects.lastSeen.get(id) ?? (await readStored(context, id)))?.record;
}

export function momentOf({ clock, settings }: Context): Moment {
  return { now: clock.now(), newId: () => clock.newId(), rules: settings };
}

export function unknownIssue({ settings }: Context, id: number): Refusal {
  const fix = settings.mirror
    ? 'This repository has no such issue or pull request. Check the number.'
    : '`shipper status` lists the issues, and `shipper new <title>` makes one. Pull requests on ' +
      'GitHub are out of reach, because "mirror" is off in the settings.';
  return new Refusal('unknown_issue', `There is no S#${id}. ${fix}`);
}

function noteEffects(
  { effects, settings }: Context,
  before: IssueRecord | undefined,
  after: IssueRecord,
): void {
  const earlier = new Set(before && entriesOf(before).map(({ key }) => key));
  for (const { key } of entriesOf(after)) {
    if (!earlier.has(key)) effects.authored.add(`${after.id}/${key}`);
  }

  // One that leaves the queue is claimed within seconds, and that changes the dashboard again.
  const leavesQueue = !!waitOfRun(before?.run) && isClaimable(after) && !waitOfRun(after.run);
  if (settings.dashboard && !leavesQueue && shownOf(before) !== shownOf(after)) {
    effects.changedOverview = true;
  }

  if (!before) return;
  if ((before.holder ?? isClaimable(before)) && !after.holder) effects.freedSlot = true;
  if (modelWait(before.run) && !modelWait(after.run)) effects.freedSlot = true;
  if (hasOpenPull(before) && !hasOpenPull(after)) effects.freedSlot = true;
  if (!isFinal(before.stage) && isFinal(after.stage)) effects.finished.add(after.id);
}

/** What the dashboard takes from one record. */
function shownOf(record: IssueRecord | undefined): string {
  if (!record?.enrolledAt) return '';

  const standing = standingOf(record);
  const { title, spend, endings } = record;
  return JSON.stringify([title, standing.since, reasonOf(standing), spend, endings]);
}
