// Parking a run until its model may answer again, and ending that wait.

import type { Result } from '../outcome.js';
import { passesByItself, type Parked } from '../parking.js';
import type { IssueRecord } from '../record.js';
import type { Run } from '../run.js';
import { log, type Moment } from '../transition.js';
import { setStatus } from './queue.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** Enough for a weekly limit, and for more than a day of outage. */
const MOST_WAITS = 12;

/** An agent could have written the reset time. A limit that really lasts longer is met again. */
const LONGEST_WAIT_MS = 24 * HOUR;

const FIRST_BACK_OFF_MS = 10 * MINUTE;
const LONGEST_BACK_OFF_MS = 4 * HOUR;

type Failure = Extract<Result, { kind: 'failed' }>;

/** Returns whether it did. If not, waiting would not help, or has not. */
export function park(record: IssueRecord, run: Run, failure: Failure, moment: Moment): boolean {
  const { cause, message, resetsAt } = failure;
  const count = (run.outage?.count ?? 0) + 1;
  if (!passesByItself(cause) || count > MOST_WAITS) return false;

  const now = Date.parse(moment.now);
  const until = new Date(now + waitMs(Date.parse(resetsAt ?? '') - now, count)).toISOString();

  run.outage = { cause, count, since: run.outage?.since ?? moment.now };
  run.message = message;
  parkUntil(record, run, { cause, until }, moment);
  return true;
}

/** For a failure that was not parked: says so if Shipper has given up waiting. */
export function afterWaiting(failure: Failure): Failure {
  if (!passesByItself(failure.cause)) return failure;

  const lead = `Shipper has waited for the model ${MOST_WAITS} times, and waits no longer.`;
  return { ...failure, message: `${lead} ${failure.message}` };
}

export function parkUntil(record: IssueRecord, run: Run, parked: Parked, moment: Moment): void {
  setStatus(run, 'queued', moment);
  run.parked = parked;
  delete run.unparked;

  log(record, moment, { event: 'parked', detail: `${parked.cause} until ${parked.until}` });
}

/** `by` is a person who wants a try now. Returns whether the run was parked. */
export function unpark(record: IssueRecord, moment: Moment, by?: string): boolean {
  const { run } = record;
  if (!run?.parked) return false;

  setStatus(run, 'queued', moment);
  run.unparked = by === undefined ? 'due' : 'asked';
  delete run.message;

  // A person's tries do not use up the ones that Shipper makes by itself.
  if (by !== undefined && run.outage) run.outage.count = 0;

  log(record, moment, { event: 'unparked', by, detail: run.step });
  return true;
}

/** `untilResetMs` is NaN without a reset time. One that has passed is believed only once. */
function waitMs(untilResetMs: number, count: number): number {
  if (untilResetMs > 0) return Math.min(untilResetMs, LONGEST_WAIT_MS);
  if (untilResetMs <= 0 && count === 1) return 0;

  return Math.min(FIRST_BACK_OFF_MS * 2 ** (count - 1), LONGEST_BACK_OFF_MS);
}
