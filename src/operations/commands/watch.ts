// Waits for issues to come to rest. It reads only git and the process table, unless it is told to
// look at CI, and no worker depends on the watcher.

import { isAtRest } from '../../core/pipeline/status.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Context } from '../context.js';
import { recordOf } from '../record/transact.js';
import { Caretaker } from './caretaker.js';

const FIRST_POLL_MS = 20;

export interface Watching {
  signal?: AbortSignal;
  /** Called after every read, whether or not the record has changed. */
  onRead?: (record: IssueRecord) => void;
  /** What to wait for, if being at rest is not enough. */
  until?: (record: IssueRecord) => boolean;
  /** Ask GitHub about CI now and then, where no workflow does. */
  looksAtCi?: boolean;
}

/** The record once it is at rest, or as it stands when `signal` aborts. */
export async function watch(context: Context, id: number, watching: Watching = {}) {
  const [record] = await watchSeveral(context, [id], watching);
  return record ?? recordOf(context, id);
}

/** All of the records, in the same order, as soon as one of them is at rest. */
export async function watchSeveral(context: Context, ids: number[], watching: Watching) {
  const { signal, onRead, until = isAtRest } = watching;
  const { pollMs } = context.store;
  const caretaker = new Caretaker(context, watching.looksAtCi);

  for (
    let wait = context.settings.mirror ? pollMs / 5 : FIRST_POLL_MS;
    ;
    wait = Math.min(wait * 1.2, pollMs)
  ) {
    const records = await recordsOf(context, ids);
    for (const record of records) onRead?.(record);
    if (signal?.aborted) return records;

    let isOutdated = false;
    for (const record of records) if (await caretaker.catchUp(record)) isOutdated = true;
    if (isOutdated) continue;

    // The others go on too, or one issue that is always at rest would hold them all up.
    for (const record of records) if (!until(record)) await caretaker.keepMoving(record);
    if (records.some(until)) return records;

    await context.clock.sleep(wait, signal);
  }
}

/** One read serves all the issues that are queued or held. */
async function recordsOf(context: Context, ids: number[]): Promise<IssueRecord[]> {
  const active = ids.length > 1 ? await context.store.listActive() : [];
  const records: IssueRecord[] = [];

  for (const id of ids) {
    records.push(active.find((record) => record.id === id) ?? (await recordOf(context, id)));
  }
  return records;
}
