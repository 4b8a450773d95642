// Reads what the caps on the whole repository depend on, which is far fewer records than there are.

import { isCounted, mayWaitAtCap, waitsAtCaps } from '../../core/orders/waits.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { RunWait } from '../../core/runs/run.js';
import type { Context } from '../context.js';

/** The waits by id. Those `concerned` count as they are given, even if they are not stored so yet. */
export async function readCapWaits(
  context: Context,
  concerned: IssueRecord[],
  active: IssueRecord[],
): Promise<Map<number, RunWait>> {
  if (!concerned.some(mayWaitAtCap)) return new Map();

  const records = await activeAndCounted(context, [...concerned, ...active]);
  return waitsAtCaps(records, context.clock.now(), context.settings.caps);
}

/** Each record once, at its newest. */
export async function activeAndCounted(
  { store, clock }: Context,
  active?: IssueRecord[],
): Promise<IssueRecord[]> {
  const live = active ?? (await store.listActive());
  const counted = (await store.listCounted()).filter((record) => isCounted(record, clock.now()));
  const newest = new Map<number, IssueRecord>();

  for (const record of [...live, ...counted]) {
    if (record.version > (newest.get(record.id)?.version ?? -1)) newest.set(record.id, record);
  }
  return [...newest.values()];
}
