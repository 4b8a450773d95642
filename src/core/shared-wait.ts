// What one issue has learnt about a model spares other issues a runner. Its agent could have made
// that up, so it holds them only briefly, and then one of them finds out for itself.

import type { Parked } from './parking.js';
import type { IssueRecord } from './record.js';
import { isClaimable } from './status.js';

const MINUTE = 60_000;

/** Counted from a run's first failure, so that failing again does not prolong it. */
const BELIEVED_MS = 60 * MINUTE;

/** A worker that has been going for this long has had an answer. */
const TRY_MS = 15 * MINUTE;

/** What a queued or parked record should wait for. `others` are active, and use the same agent. */
export function sharedWait(
  { run }: IssueRecord,
  others: IssueRecord[],
  now: string,
): Parked | undefined {
  if (!run || run.unparked === 'asked') return undefined;

  const isAhead = (wait: Parked | undefined) => !!wait && Date.parse(wait.until) > Date.parse(now);
  const reported = others.map(reportedBy).find(isAhead);
  if (reported || !(run.parked ?? run.unparked)) return reported;

  // While the model is in doubt, those that have waited try it one at a time.
  const doubt = others.find((other) => other.run?.outage && (other.run.parked ?? isTrying(other)));
  const cause = doubt?.run?.outage?.cause;
  const first = others.find(isTrying);

  return cause && first && { cause, until: endOfTry(first), behind: first.id };

  function isTrying(other: IssueRecord): boolean {
    const isOnItsWay = other.holder !== undefined || isClaimable(other);
    return isOnItsWay && !!other.run?.unparked && Date.parse(endOfTry(other)) > Date.parse(now);
  }
}

function reportedBy({ id, run }: IssueRecord): Parked | undefined {
  const { parked, outage } = run ?? {};
  if (!parked || parked.behind !== undefined || !outage) return undefined;

  const until = Math.min(Date.parse(parked.until), Date.parse(outage.since) + BELIEVED_MS);
  return { cause: parked.cause, until: new Date(until).toISOString(), behind: id };
}

function endOfTry({ run, updatedAt }: IssueRecord): string {
  return new Date(Date.parse(run?.since ?? updatedAt) + TRY_MS).toISOString();
}
