// What workers have left beside the branch, and which of that may be pruned after the merge.

import type { Step } from '../pipeline/names.js';
import { definitionOf, writesCode } from '../pipeline/steps.js';
import { sessionOf } from '../questions/rounds.js';
import type { IssueRecord } from '../record/record.js';
import type { Holder } from './holder.js';
import type { Work } from './outcome.js';
import { causeOf, type Kept, type Saved, type Session } from './run.js';

/** For work that has just gone on the branch. Its worker began with what the last one left. */
export function noteLanded(record: IssueRecord, { nonce }: Holder, work: Work | undefined): void {
  if (!work) return;

  const snapshot = sessionOf(record)?.snapshot;
  const takenOver = snapshot && nonceOfKept(snapshot.ref);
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

/** Never work that was refused, which may change what Shipper itself runs. */
export function keptWorkOf(record: IssueRecord): Kept | undefined {
  const latest = record.interrupted ?? record.run;
  const snapshot = unfinishedSession(record)?.snapshot;

  return snapshot ?? (causeOf(latest) === 'outcome_refused' ? undefined : latest?.kept);
}

/** That of the unfinished step, or else the one that last wrote code, or else the latest. */
export function conversationToReopen(
  record: IssueRecord,
): { step: Step; saved?: Saved } | undefined {
  const { documents, workers } = record;
  const session = unfinishedSession(record);
  if (session?.saved) return session;

  const wrote = documents.findLast(({ step }) => writesCode(step));
  return wrote ?? documents.at(-1) ?? (workers.length > 0 ? session : undefined);
}

function unfinishedSession({ sessions }: IssueRecord): Session | undefined {
  return sessions.find(({ step }) => !definitionOf(step).interrupts);
}
