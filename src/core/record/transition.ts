// How a record changes. A transition edits a private copy, so `decide` as a whole is pure: the
// same record, transition and moment always give the same new record, or the same refusal.

import { createHash } from 'node:crypto';
import { LIMITS } from '../limits.js';
import type { Step } from '../pipeline/names.js';
import type { Post } from '../projection/outbox.js';
import type { PullRequest } from '../pulls/pull-request.js';
import type { RunnerName } from '../runs/holder.js';
import type { HistoryEntry, HistoryEvent } from './history.js';
import type { IssueRecord } from './record.js';

/** The settings that decisions depend on. */
export interface Rules {
  runner: RunnerName;
  caps: Record<keyof IssueRecord['used'] | 'dailySpendUsd' | 'openPullRequests', number>;
  auto: { triage: boolean; review: boolean };
  approve: Step[];
  questions: { remindAfterHours: number; assumeAfterHours?: number };
  autoMerge: PullRequest['policy']['autoMerge'];
  requireCi: boolean;
  sandbox?: boolean | object;
}

/** All that a transition knows beside the record. */
export interface Moment {
  now: string;
  newId: (purpose?: 'nonce' | 'session') => string;
  rules: Rules;
}

/** Edits the record in place. If it throws a `Refusal`, its edits are dropped. */
export type Transition<Result = void> = (record: IssueRecord, moment: Moment) => Result;

/** The version is raised first, so that what the transition adds can carry it. */
export function decide<Result>(
  record: IssueRecord,
  transition: Transition<Result>,
  moment: Moment,
) {
  const untouched = JSON.stringify({
    ...record,
    version: record.version + 1,
    updatedAt: moment.now,
  });

  // The copy has the record's own shape, which `JSON.parse` cannot know.
  const draft = JSON.parse(untouched) as IssueRecord;
  const result = transition(draft, moment);

  return { record: JSON.stringify(draft) === untouched ? record : draft, result };
}

/** An id that everyone who has this text arrives at. */
export function shortDigest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

export function hoursAfter(time: string, hours: number): string {
  return new Date(Date.parse(time) + hours * 3_600_000).toISOString();
}

export function log(record: IssueRecord, { now }: Moment, entry: Omit<HistoryEntry, 'at'>): void {
  record.history = [...record.history, { at: now, ...entry }].slice(-LIMITS.historyEntries);
}

type Unstamped<P> = P extends Post ? Omit<P, 'key' | 'at'> : never;

/** Adds to the outbox. In local mode there is nowhere to post. */
export function post(record: IssueRecord, moment: Moment, entry: Unstamped<Post>): void {
  if (record.github === undefined) return;
  record.outbox.push({ key: `post-${moment.newId()}`, at: moment.now, ...entry });
}

/** Posts a comment that notifies the person who asked for the work, and notes it in the history. */
export function announce(
  record: IssueRecord,
  moment: Moment,
  event: HistoryEvent,
  text: string,
  mention = askerOf(record),
): void {
  log(record, moment, { event, detail: text });
  post(record, moment, { kind: 'comment', text, mention });
}

/** A merge that waits leaves no run, and a stop no goal. Before any request, it is whoever enrolled the issue. */
function askerOf({ goal, run, history }: IssueRecord): string | undefined {
  const lastBy = (...events: HistoryEvent[]) =>
    history.findLast(({ event }) => events.includes(event))?.by;

  return (goal ?? run)?.by.name ?? lastBy('requested') ?? lastBy('created', 'paused');
}
