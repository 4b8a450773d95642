// The caps on the whole repository, and which queued runs wait for them. Such a run can still be
// claimed, because each dispatch and each claim decides this anew.

import { freeSlots, inBacklogOrder } from '../issues/backlog.js';
import { isBefore, isFinal, MILESTONE } from '../pipeline/stages.js';
import { isClaimable } from '../pipeline/status.js';
import { definitionOf, isSureToNeedAgent } from '../pipeline/steps.js';
import type { IssueRecord } from '../record/record.js';
import { hoursAfter, type Rules } from '../record/transition.js';
import type { CapWait, RunWait, Worker } from '../runs/run.js';
import { outsiderOfRun } from './order.js';
import { BUDGET_HOURS, type Charge, chargesOf } from './spending.js';

type Caps = Rules['caps'];

/** How many runs of an agent one outsider can cause in 24 hours. */
export const RUNS_PER_OUTSIDER = 3;

/** The part of the daily budget that all of them can spend together. */
const OUTSIDERS_SHARE = 1 / 5;

/** Whether these caps have to know of a record that is neither queued nor held. */
export function isCounted(record: IssueRecord, now: string): boolean {
  const since = hoursAfter(now, -BUDGET_HOURS);
  return hasOpenPull(record) || record.workers.some((worker) => timeOf(worker) > since);
}

export function mayWaitAtCap(record: IssueRecord): boolean {
  return isClaimable(record) && !!record.run && isSureToNeedAgent(record.run);
}

/** By the issue's id. `records` has all that are queued, held or counted. */
export function waitsAtCaps(records: IssueRecord[], now: string, caps: Caps): Map<number, RunWait> {
  const workers = records.flatMap((record) => record.workers);
  const ofOutsiders = workers.filter(({ outsider }) => outsider !== undefined);
  const share = caps.dailySpendUsd * OUTSIDERS_SHARE;

  const forAll = budgetWait(records, now, caps);
  const forOutsiders = waitFor('outsiders_budget', chargesOf(ofOutsiders, now, caps), share);

  let pulls = records.filter((each) => hasOpenPull(each) || isSureToOpenPull(each)).length;
  let isOutsiderAtWork = records.some(worksForOutsider);

  function waitOf(record: IssueRecord): RunWait | undefined {
    const needsRoom = isOnWayToPull(record) && !isSureToOpenPull(record);
    if (needsRoom && caps.openPullRequests > 0 && ++pulls > caps.openPullRequests) {
      return { reason: 'pull_requests' };
    }

    const outsider = outsiderOfRun(record);
    if (forAll ?? !outsider) return forAll;

    const runs = runsOf(outsider, ofOutsiders, now);
    const wait = forOutsiders ?? waitFor('outsiders_runs', runs, RUNS_PER_OUTSIDER);
    if (wait) return wait;

    // One at a time, so that a crowd neither takes every worker nor spends its share several times.
    if (isOutsiderAtWork) return { reason: 'slot' };
    isOutsiderAtWork = true;
    return undefined;
  }

  return new Map(
    inBacklogOrder(records.filter(mayWaitAtCap)).flatMap((record) => {
      const wait = waitOf(record);
      return wait ? [[record.id, wait]] : [];
    }),
  );
}

/** Whether a queued run has to wait until a worker has ended. */
export function findsNoSlot(record: IssueRecord, active: IssueRecord[], slots: number): boolean {
  if (!isClaimable(record)) return false;
  if (outsiderOfRun(record) && active.some(worksForOutsider)) return true;

  return freeSlots(active, slots) === 0;
}

function worksForOutsider(record: IssueRecord): boolean {
  return !!record.holder && !!outsiderOfRun(record);
}

export function budgetWait(records: IssueRecord[], now: string, caps: Caps): CapWait | undefined {
  const workers = records.flatMap((record) => record.workers);
  return waitFor('budget', chargesOf(workers, now, caps), caps.dailySpendUsd);
}

/** How many more issues or pull requests of this outsider an order may take now. */
export function roomForOutsider(login: string, records: IssueRecord[], now: string): number {
  const workers = records.flatMap((record) => record.workers);
  const queued = records.filter(
    (record) => record.run?.status === 'queued' && outsiderOfRun(record) === login,
  );
  return RUNS_PER_OUTSIDER - runsOf(login, workers, now).length - queued.length;
}

/** Each run counts as 1. */
function runsOf(login: string, workers: Worker[], now: string): Charge[] {
  const since = hoursAfter(now, -BUDGET_HOURS);

  return workers
    .filter(({ outsider, startedAt }) => outsider === login && startedAt > since)
    .map(({ startedAt }) => ({ at: startedAt, amount: 1 }));
}

/** It lasts until so many of the charges are a day old that the rest are under the cap. */
function waitFor(
  reason: Exclude<CapWait['reason'], 'pull_requests'>,
  charges: Charge[],
  cap: number,
): CapWait | undefined {
  let sum = 0;
  const newestFirst = charges.toSorted((a, b) => b.at.localeCompare(a.at));
  const last = cap > 0 ? newestFirst.find(({ amount }) => (sum += amount) >= cap) : undefined;

  return last && { reason, until: hoursAfter(last.at, BUDGET_HOURS) };
}

function timeOf({ spent, startedAt }: Worker): string {
  return spent?.at ?? startedAt;
}

export function hasOpenPull({ pullRequest, contribution, stage }: IssueRecord): boolean {
  return !!pullRequest && !contribution && !isFinal(stage);
}

function isOnWayToPull(record: IssueRecord): boolean {
  const { pullRequest, goal, holder, run } = record;
  if (pullRequest || !goal?.until || !run || definitionOf(run.step).interrupts) return false;

  return !isBefore(goal.until, MILESTONE.pullRequestOpen) && (!!holder || isClaimable(record));
}

/** Work that a person asked for by its number never waits for room, nor does code that is written. */
function isSureToOpenPull(record: IssueRecord): boolean {
  const { goal, holder, branch } = record;
  return isOnWayToPull(record) && (!goal?.auto || !!holder || !!branch);
}
