// What one issue has learnt about a model spares other issues a runner. Its agent could have made
// that up, so it holds them only briefly, and then one of them finds out for itself.

import { isClaimable } from '../pipeline/status.js';
import { isSureToNeedAgent } from '../pipeline/steps.js';
import type { IssueRecord } from '../record/record.js';
import { capWait, modelWait, type ModelWait } from './run.js';

const MINUTE = 60_000;

/** Counted from a run's first failure, so that failing again does not prolong it. */
const BELIEVED_MS = 60 * MINUTE;

/** A worker that has been going for this long has had an answer. */
const TRY_MS = 15 * MINUTE;

/** What a queued record should wait for. `others` are active, and use the same agent. */
export function sharedWait(
  { run }: IssueRecord,
  others: IssueRecord[],
  now: string,
): ModelWait | undefined {
  if (!run || !isSureToNeedAgent(run) || run.afterWait === 'asked') return undefined;

  const isAhead = (wait?: ModelWait) => !!wait && Date.parse(wait.until) > Date.parse(now);
  const reported = others.map(reportedBy).find(isAhead);
  if (reported || !(modelWait(run) ?? run.afterWait)) return reported;

  // While the model is in doubt, those that have waited try it one at a time.
  const doubt = others.find(
    (other) => other.run?.outage && (modelWait(other.run) ?? isTrying(other)),
  );
  const reason = doubt?.run?.outage?.cause;
  const first = others.find(isTrying);

  return reason && first && { reason, until: endOfTry(first), behind: first.id };

  function isTrying(other: IssueRecord): boolean {
    const isOnItsWay = other.holder !== undefined || (isClaimable(other) && !capWait(other.run));
    return isOnItsWay && !!other.run?.afterWait && Date.parse(endOfTry(other)) > Date.parse(now);
  }
}

function reportedBy({ id, run }: IssueRecord): ModelWait | undefined {
  const wait = modelWait(run);
  if (!wait || wait.behind !== undefined || !run?.outage) return undefined;

  const until = Math.min(Date.parse(wait.until), Date.parse(run.outage.since) + BELIEVED_MS);
  return { reason: wait.reason, until: new Date(until).toISOString(), behind: id };
}

function endOfTry({ run, updatedAt }: IssueRecord): string {
  return new Date(Date.parse(run?.since ?? updatedAt) + TRY_MS).toISOString();
}
