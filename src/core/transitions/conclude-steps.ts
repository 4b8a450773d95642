// Records the results of all of a holder's steps, in order.

import { OUTCOME_FORMAT, type Result } from '../outcome.js';
import type { IssueRecord } from '../record.js';
import { isFinal } from '../stages.js';
import { prOpen } from '../steps/pr-open.js';
import { log, type Moment } from '../transition.js';
import { addSpend, conclude, type Settlement } from './conclude.js';
import { beginStep, endStep, lookAhead, queueNext, successorOf } from './go-on.js';
import { moveBranch } from './observe.js';
import { setStatus } from './queue.js';

type Stored = NonNullable<IssueRecord['early']>['settlements'][number];

/** Returns false, and changes nothing, if one of them was not due. */
export function concludeSteps(record: IssueRecord, settlements: Settlement[], moment: Moment) {
  const finished = settlements.slice(0, -1);
  const ahead = lookAhead(record, finished, moment);
  if (ahead.length < finished.length) return false;

  for (const [index, settlement] of finished.entries()) {
    const { holder } = record;
    if (!holder) break;

    const next = successorOf(holder, settlement.outcome?.next?.version ?? holder.version);
    const earlier = millisecondsBefore(moment, finished.length - index);
    const run = endStep(record, settlement, next, earlier);

    if (run?.step === prOpen.name) {
      keepEarlyResults(record, settlements.slice(index + 1), ahead.slice(index), moment);
      return true;
    }
    if (run) beginStep(record, run, next, earlier);
  }

  concludeHeld(record, settlements.at(-1), moment);
  return true;
}

/** Once the pull request is open. Says whether people have yet to hear how the last one ended. */
export function takeEarlyResults(record: IssueRecord, moment: Moment): boolean {
  const { early, branch, ship } = record;
  if (!early || !branch || isFinal(record.stage)) {
    dropEarlyResults(record);
    return false;
  }

  const tip = branch.revision;
  const settlements = early.settlements.map(fromStored);
  let taken: Settlement[] = [];
  delete record.early;

  // The branch has the commits of all the steps already, and each has to find it as it was.
  moveBranch(record, early.holder.revision);
  const run = queueNext(structuredClone(record), early.holder, moment);
  const first = run?.step === early.step && queueNext(record, early.holder, moment);

  if (first) {
    beginStep(record, first, early.holder, moment);
    taken = settlements.slice(0, lookAhead(record, settlements.slice(0, -1), moment).length + 1);
    concludeSteps(record, taken, moment);
  }
  moveBranch(record, tip);
  addSpendOf(record, settlements.slice(taken.length));

  // An earlier stop must not end a new `ship`, and nothing may start after a new stop.
  record.ship = ship;
  if (!ship && record.run?.status === 'queued') setStatus(record.run, 'stopped', moment);
  return taken.length > 0 && record.run?.status !== 'stopped';
}

export function dropEarlyResults(record: IssueRecord): void {
  addSpendOf(record, record.early?.settlements ?? []);
  delete record.early;
}

/** `ahead` has the record as each of those steps saw it. */
function keepEarlyResults(
  record: IssueRecord,
  settlements: Settlement[],
  ahead: IssueRecord[],
  moment: Moment,
): void {
  const { holder, run } = ahead[0] ?? {};
  const ending = ahead.at(-1);
  if (!holder || !run || !ending) return;

  concludeHeld(ending, settlements.at(-1), moment);
  const wasCutShort = ending.run?.status === 'stopped';

  record.early = {
    step: run.step,
    holder: { ...holder, stop: undefined, cleanupFailure: undefined, abandonedBy: undefined },
    settlements: settlements.map((each) =>
      toStored(
        each,
        wasCutShort && each === settlements.at(-1) ? { kind: 'stopped' } : each.result,
      ),
    ),
  };
  record.lastWorker = ending.lastWorker;
  if (ending.branch) moveBranch(record, ending.branch.revision);

  // A later step has begun, so a pause no longer holds the pull request back. A stop does.
  if (record.run) record.run.started = true;
  if (!holder.stop && !wasCutShort) return;

  record.run = ending.run;
  delete record.ship;
  log(record, moment, { event: 'stopped', by: holder.stop?.by, detail: ending.run?.evidence });
}

function concludeHeld(record: IssueRecord, settlement: Settlement | undefined, moment: Moment) {
  const { holder, run } = record;
  if (holder && run && settlement) conclude(record, { holder, run }, settlement, moment);
}

function addSpendOf(record: IssueRecord, settlements: Stored[]): void {
  for (const { outcome } of settlements) if (outcome) addSpend(record, outcome);
}

/** Comments are posted in the order of their times. */
function millisecondsBefore(moment: Moment, count: number): Moment {
  return { ...moment, now: new Date(Date.parse(moment.now) - count).toISOString() };
}

function toStored(settlement: Settlement, result: Result): Stored {
  const outcome = settlement.outcome && {
    ...settlement.outcome,
    format: undefined,
    result: undefined,
  };
  return { ...settlement, outcome, result };
}

function fromStored({ outcome, ...rest }: Stored): Settlement {
  return {
    ...rest,
    outcome: outcome && { ...outcome, format: OUTCOME_FORMAT, result: rest.result },
  };
}
