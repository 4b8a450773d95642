// The daily sweep always runs. The hourly one is on only while some issue needs it.

import { dueAt, isClaimable, waitOf } from '../pipeline/status.js';
import { factsOf } from '../pulls/facts.js';
import type { Ci, Wait } from '../pulls/pull-request.js';
import { isBeingRerun } from '../pulls/rerun.js';
import type { IssueRecord } from '../record/record.js';
import { capWait } from '../runs/run.js';

export const HOURLY_SWEEP = 'shipper-sweep.yml';
export const DAILY_SWEEP = 'shipper-daily.yml';

const DAY_MS = 24 * 60 * 60 * 1000;

/** A person ends these, and that sends an event. */
const WAITS_FOR_PEOPLE: Wait['reason'][] = ['approval', 'changes_requested', 'draft'];

export function needsHourlySweep(record: IssueRecord, now: string): boolean {
  if (record.holder || record.projection.debt !== undefined) return true;

  // A pull request that closes sends an event.
  if (isClaimable(record)) return capWait(record.run)?.reason !== 'pull_requests';

  const due = dueAt(record);
  if (due && Date.parse(due) - Date.parse(now) < DAY_MS) return true;

  return mayEndInSilence(record) && Date.parse(now) - Date.parse(record.updatedAt) < DAY_MS;
}

/** Whether it waits for something that may send no event, such as a thread being resolved. */
function mayEndInSilence(record: IssueRecord): boolean {
  const { pullRequest: pull, contribution } = record;
  const wait = waitOf(record);
  if (!wait || !pull) return false;
  if (contribution) return true;

  // The end of a run that `GITHUB_TOKEN` has started again may send none.
  const isUnfinished = (ci?: Ci) =>
    ci?.state === 'pending' || ci?.state === 'unapproved' || isBeingRerun(record, ci);

  // CI that never starts sends none, and a person is told of that only once it is late.
  const isUntold = pull.ci.state === 'absent' && !factsOf(record).told?.includes('ci-absent');

  return wait.reason === 'checks'
    ? isUntold || [pull.ci, pull.allChecks].some(isUnfinished)
    : !WAITS_FOR_PEOPLE.includes(wait.reason);
}
