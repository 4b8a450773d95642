// The facts of the whole backlog. The dashboard, the report, `status`, `inbox` and MCP all show these.

import { spentInLastDay } from '../orders/spending.js';
import { type Advice, adviceOf, type Need } from '../pipeline/advice.js';
import type { Step } from '../pipeline/names.js';
import { mindsCi } from '../pulls/rerun.js';
import type { IssueRecord } from '../record/record.js';
import { hoursAfter, type Rules } from '../record/transition.js';
import type { Ending } from './ending.js';

export const RECENT_DAYS = 30;

export type Standing = { record: IssueRecord; since: string } & (
  | { group: 'needsPerson'; waitsFor: Need }
  | { group: 'working' | 'waiting' | 'idle' | 'finished'; waitsFor: Advice['waitsFor'] }
);

export type Needed = Extract<Standing, { group: 'needsPerson' }>;

/** What one worker used. `usd` is absent where the agent reports no cost. */
export interface Expense {
  record: IssueRecord;
  at: string;
  /** Absent for what a record has only as a total, as from an earlier release. */
  step?: Step;
  usd?: number;
  tokens: number;
}

/** `usd` is what the pass cost, from the ending before it. */
export interface Ended {
  record: IssueRecord;
  ending: Ending;
  usd?: number;
}

export interface Recent extends Record<Ending['as'], number> {
  /** Both are newest first. */
  endings: Ended[];
  expenses: Expense[];
  usd?: number;
  tokens: number;
  /** The mean of Shipper's own merges whose cost is known. A review alone would flatter it. */
  usdPerMerge?: number;
}

/** Each list begins with what has waited longest. */
export interface Overview {
  needsPerson: Needed[];
  working: Standing[];
  waiting: Standing[];
  /** Nobody has asked for their next step. */
  idle: Standing[];
  recent: Recent;
  /** Of the last 24 hours. Absent if there is no such cap. */
  budget?: { capUsd: number; leftUsd: number };
}

type Caps = Rules['caps'] & { dailySpendUsd: number };

export function overviewOf(records: IssueRecord[], now: string, caps: Caps): Overview {
  const enrolled = records.filter(({ enrolledAt }) => enrolledAt);
  const all = enrolled.map(standingOf).sort((a, b) => Date.parse(a.since) - Date.parse(b.since));

  const capUsd = caps.dailySpendUsd;
  const leftUsd = Math.max(0, capUsd - spentInLastDay(records, now, caps));

  return {
    needsPerson: all.filter((each) => each.group === 'needsPerson'),
    working: all.filter(({ group }) => group === 'working'),
    waiting: all.filter(({ group }) => group === 'waiting'),
    idle: all.filter(({ group }) => group === 'idle'),
    recent: recentOf(enrolled, hoursAfter(now, -RECENT_DAYS * 24)),
    budget: capUsd > 0 ? { capUsd, leftUsd } : undefined,
  };
}

export function standingOf(record: IssueRecord): Standing {
  const { from, waitsFor } = adviceOf(record);
  const since = sinceOf(record, waitsFor);

  if (from === 'nobody') return { record, since, waitsFor, group: 'finished' };
  if (waitsFor === 'worker') return { record, since, waitsFor, group: 'working' };
  if (waitsFor === 'start') return { record, since, waitsFor, group: 'idle' };

  // Whoever has paused an issue knows of it, and a contribution's CI is its author's business.
  const isOwnChoice = waitsFor === 'resume' && !record.pause?.cap;
  const isAuthorsTurn = waitsFor === 'ci' && !mindsCi(record);
  if (from !== 'person' || isOwnChoice || isAuthorsTurn) {
    return { record, since, waitsFor, group: 'waiting' };
  }

  return { record, since, waitsFor, group: 'needsPerson' };
}

function sinceOf(record: IssueRecord, waitsFor: Advice['waitsFor']): string {
  const { pause, run, history, updatedAt } = record;
  if (waitsFor === 'resume' && pause) return pause.at;

  // A pull request comes to need a person when its CI ends, which is after its last run.
  const isOfPull = ['merge', 'ci', 'rule'].includes(waitsFor);
  const told = history.findLast(({ event }) => event === 'ready' || event === 'person_needed');
  if (isOfPull && told && told.at > (run?.since ?? '')) return told.at;

  return run?.since ?? updatedAt;
}

function recentOf(records: IssueRecord[], since: string): Recent {
  const newestFirst = (a: string, b: string) => Date.parse(b) - Date.parse(a);

  const expenses = records
    .flatMap(expensesOf)
    .filter(({ at }) => at > since)
    .sort((a, b) => newestFirst(a.at, b.at));
  const endings = records
    .flatMap(endingsOf)
    .filter(({ ending }) => ending.at > since)
    .sort((a, b) => newestFirst(a.ending.at, b.ending.at));

  const endedAs = (as: Ending['as']) => endings.filter(({ ending }) => ending.as === as);
  const built = endedAs('merged').filter(({ record }) => !record.contribution);
  const priced = built.filter(({ usd }) => usd !== undefined);
  const usdOfMerges = totalUsd(priced);

  return {
    endings,
    expenses,
    merged: endedAs('merged').length,
    closed: endedAs('closed').length,
    reverted: endedAs('reverted').length,
    usd: totalUsd(expenses),
    tokens: sum(expenses.map(({ tokens }) => tokens)),
    usdPerMerge: usdOfMerges && usdOfMerges / priced.length,
  };
}

function endingsOf(record: IssueRecord): Ended[] {
  const expenses = expensesOf(record);

  return record.endings.map((ending, index) => {
    const after = record.endings[index - 1]?.at ?? '';
    return {
      record,
      ending,
      usd: totalUsd(expenses.filter(({ at }) => at > after && at <= ending.at)),
    };
  });
}

function expensesOf(record: IssueRecord): Expense[] {
  const { workers, spend, endings, createdAt } = record;

  const dated = workers.flatMap(({ step, spent }) => {
    if (!spent) return [];
    const { at, usd, inputTokens, outputTokens } = spent;
    return { record, at, step, usd, tokens: inputTokens + outputTokens };
  });

  const tokens = spend.inputTokens + spend.outputTokens - sum(dated.map((each) => each.tokens));
  const usd = spend.usd && spend.usd - (totalUsd(dated) ?? 0);

  // Less than that is left over from rounding.
  const hasRest = tokens > 0 || (usd ?? 0) >= 0.005;
  return hasRest ? [{ record, at: endings[0]?.at ?? createdAt, usd, tokens }, ...dated] : dated;
}

function totalUsd(items: { usd?: number }[]): number | undefined {
  const known = items.flatMap(({ usd }) => usd ?? []);
  return known.length > 0 ? sum(known) : undefined;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
