// A run whose model gives no answer stays queued, and nothing claims it until its time.

import type { IssueRecord } from '../record/record.js';
import { log, type Moment } from '../record/transition.js';
import type { Result } from './outcome.js';
import { setState } from './queue.js';
import { modelWait, type ModelWait, passesByItself } from './run.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** Enough for a weekly limit, and for more than a day of outage. */
const MOST_WAITS = 12;

/** An agent could have written the reset time. A limit that really lasts longer is met again. */
const LONGEST_WAIT_MS = 24 * HOUR;

const FIRST_BACK_OFF_MS = 10 * MINUTE;
const LONGEST_BACK_OFF_MS = 4 * HOUR;

type Failure = Extract<Result, { kind: 'failed' }>;

/** Returns whether the run now waits. If not, waiting would not help, or has not. */
export function waitOutFailure(record: IssueRecord, failure: Failure, moment: Moment): boolean {
  const { run } = record;
  const { cause, message, resetsAt } = failure;
  const count = (run?.outage?.count ?? 0) + 1;
  if (!run || !passesByItself(cause) || count > MOST_WAITS) return false;

  const now = Date.parse(moment.now);
  const until = new Date(now + waitMs(Date.parse(resetsAt ?? '') - now, count)).toISOString();

  run.outage = { cause, count, since: run.outage?.since ?? moment.now };
  run.message = message;
  waitForModel(record, { reason: cause, until }, moment);
  return true;
}

/** For a failure that is not waited out: says so if Shipper has given up waiting. */
export function afterWaiting(failure: Failure): Failure {
  if (!passesByItself(failure.cause)) return failure;

  const lead = `Shipper has waited for the model ${MOST_WAITS} times, and waits no longer.`;
  return { ...failure, message: `${lead} ${failure.message}` };
}

export function waitForModel(record: IssueRecord, wait: ModelWait, moment: Moment): void {
  delete record.run?.afterWait;
  setState(record, { status: 'queued', wait }, moment);
  log(record, moment, { event: 'parked', detail: `${wait.reason} until ${wait.until}` });
}

/** `by` is a person who wants a try now. Returns whether the run was waiting. */
export function endModelWait(record: IssueRecord, moment: Moment, by?: string): boolean {
  const { run } = record;
  if (!run || !modelWait(run)) return false;

  run.afterWait = by === undefined ? 'due' : 'asked';
  delete run.message;

  // A person's tries do not use up the ones that Shipper makes by itself.
  if (by !== undefined && run.outage) run.outage.count = 0;

  setState(record, { status: 'queued' }, moment);
  log(record, moment, { event: 'unparked', by, detail: run.step });
  return true;
}

/** `untilResetMs` is NaN without a reset time. One that has passed is believed only once. */
function waitMs(untilResetMs: number, count: number): number {
  if (untilResetMs > 0) return Math.min(untilResetMs, LONGEST_WAIT_MS);
  if (untilResetMs <= 0 && count === 1) return 0;

  return Math.min(FIRST_BACK_OFF_MS * 2 ** (count - 1), LONGEST_BACK_OFF_MS);
}
