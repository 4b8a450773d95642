// Which workers' work is on the branch, so that its other copies may be pruned after the merge.

import type { Holder } from './holder.js';
import type { Work } from './outcome.js';
import type { IssueRecord } from './record.js';

/** For work that has just gone on the branch. Its worker began with what the last one left. */
export function noteLanded(record: IssueRecord, { nonce }: Holder, work: Work | undefined): void {
  if (!work) return;

  const takenOver = record.session?.snapshot && nonceOfKept(record.session.snapshot.ref);
  const nonces = [takenOver, work.snapshot ? undefined : nonce].filter(
    (each) => each !== undefined,
  );

  if (nonces.length > 0) record.landed = [...new Set([...(record.landed ?? []), ...nonces])];
}

export function nonceOfKept(ref: string): string {
  return ref.slice(ref.lastIndexOf('/') + 1);
}

/** A worker that outlives the merge may still add to the branch. */
export function isPrunable({ stage, holder }: IssueRecord): boolean {
  return stage === 'merged' && !holder;
}
