// Finds what events missed or crashes left. When nothing has happened it costs four reads of git and
// two requests, however many issues there are, and one more in the days after a merge.

import { MANAGED_LABELS, SHIP_LABEL } from '../../core/projection/projection.js';
import { needsReminder, remind } from '../../core/questions/reminder.js';
import type { IssueRecord } from '../../core/record/record.js';
import { messageOf } from '../../core/refusal.js';
import { isRateLimit } from '../../github/http/failure.js';
import { type Activity, activityOn, dueIssues } from '../catch-up/activity.js';
import { catchUp } from '../catch-up/catch-up.js';
import { ordersFor } from '../catch-up/orders.js';
import type { Context } from '../context.js';
import { dispatch } from '../follow-through/dispatch.js';
import { wakeDependants } from '../follow-through/follow-through.js';
import { enforceStop } from '../follow-through/force-stop.js';
import { prune, type Pruned } from '../follow-through/prune.js';
import { updateDashboard } from '../projection/dashboard.js';
import { removeStrayCopies } from '../projection/duplicate-comments.js';
import { project, type Verified } from '../projection/project.js';
import { currentOrders } from '../record/orders.js';
import { nearLimitText, nearLimitUntil } from '../record/rate-limit.js';
import { lastSeen, momentOf, noteOnEach, transact } from '../record/transact.js';
import { openIfDue } from './recurring-tasks.js';
import { warnOfBrokenBases } from './warn-of-broken-base.js';

/** A visit takes about five requests, and a repository has 1,000 an hour for everything. */
const VISITS = 40;
const URGENT_VISITS = 30;

/** People pick this one from a list. */
const SHIP_LABEL_STYLE = {
  name: SHIP_LABEL,
  color: '0e8a16',
  description: 'Have Shipper take this issue to a pull request',
};

/** GitHub would make the others on first use, but only one that exists can go in a joint edit. */
const OTHER_LABELS = MANAGED_LABELS.map((name) => {
  return { name, color: 'ededed', description: 'Set by Shipper' };
});

export interface Swept {
  visited: number[];
  /** Left for the next sweep. */
  postponed: number;
  problems: string[];
  /** It left something undone that the next sweep may get done. */
  unfinished: boolean;
  pruned: Pruned;
}

export async function sweep(context: Context, { isNewInstallation = false } = {}): Promise<Swept> {
  const startedAt = context.clock.now();
  const { records, unreadable } = await context.store.list();
  const problems = unreadable.map(({ problem }) => problem.message);

  const { tracker } = await context.forge();
  let activity: Activity = { latest: new Map(), calling: [], issues: [], comments: [] };
  try {
    if (tracker) {
      activity = await activityOn(tracker, startedAt);
      await removeStrayCopies(tracker, records, activity.comments);
      await warnOfBrokenBases(context, records);
      if (isNewInstallation || records.length === 0) await tracker.createLabel(SHIP_LABEL_STYLE);
      if (isNewInstallation) for (const label of OTHER_LABELS) await tracker.createLabel(label);
    }
  } catch (error) {
    problems.push(messageOf(error));
  }

  const orders = await readOrders(context, records, activity).catch((error: unknown) => {
    problems.push(`The standing orders: ${messageOf(error)}`);
  });

  const known = new Set([
    ...[...records, ...unreadable].map(({ id }) => id),
    ...records.map(({ pullRequest }) => pullRequest?.number),
  ]);
  const due = [
    ...new Set([
      ...activity.calling.filter((id) => !known.has(id)),
      ...dueIssues(records, activity, URGENT_VISITS, startedAt),
      ...records.filter((record) => needsReminder(record, momentOf(context))).map(({ id }) => id),
      ...(orders?.missed ?? []),
    ]),
  ];

  const held = new Set(records.filter(({ holder }) => holder).map(({ id }) => id));
  const visited: number[] = [];
  const verified: Verified = { at: activity.readAt, notes: new Map() };
  let slowedUntil: string | undefined;

  for (const id of due.slice(0, VISITS)) {
    const until = await nearLimitUntil(context);
    if (until && !held.has(id)) {
      slowedUntil = until;
      continue;
    }
    visited.push(id);

    try {
      await visit(context, id, { startedAt, verified });
    } catch (error) {
      problems.push(`S#${id}: ${messageOf(error)}`);
      if (isRateLimit(error)) break;
    }
  }

  await noteOnEach(context, verified.notes).catch((error: unknown) => {
    context.warn(messageOf(error));
  });

  if (slowedUntil) {
    context.warn(`The sweep looked only at locked issues. ${nearLimitText(slowedUntil)}`);
  }

  const postponed = due.length - visited.length;

  for (const task of context.settings.auto.tasks) {
    try {
      const id = orders ? await openIfDue(context, task, orders) : undefined;
      if (id !== undefined) visited.push(id);
    } catch (error) {
      problems.push(`The task "${task.title}": ${messageOf(error)}`);
    }
  }

  await dispatch(context);
  await updateDashboard(context, { compare: true });
  const pruned = await prune(context, records);

  const unfinished = postponed > 0 || problems.length > unreadable.length;
  return { visited, postponed, problems, unfinished, pruned };
}

/** What the standing orders remember, and the issues and pull requests whose events they `missed`. */
async function readOrders(context: Context, records: IssueRecord[], { issues }: Activity) {
  if (context.paused || context.settingsProblem) return undefined;

  const orders = await currentOrders(context);
  const { tracker } = await context.forge();

  const enrolled = records.filter(({ enrolledAt }) => enrolledAt);
  const taken = new Set(enrolled.flatMap(({ id, pullRequest }) => [id, pullRequest?.number]));
  const others = issues.filter(({ number }) => !taken.has(number));

  const missed = tracker ? await ordersFor(context, tracker, others, orders.since) : undefined;
  return { ...orders, missed: [...(missed?.keys() ?? [])] };
}

async function visit(
  context: Context,
  number: number,
  { startedAt, verified }: { startedAt: string; verified: Verified },
): Promise<void> {
  const { record, known, problem } = await catchUp(context, number);
  const { id } = record;
  if (problem) throw problem;
  if (needsReminder(record, momentOf(context))) await transact(context, id, remind);

  // A needless write would count as activity, and bring the next sweep to all that wait for this.
  const tookTime = await enforceStop(context, record);
  const debt = await project(context, id, { known: tookTime ? undefined : known, verified });
  if (debt) throw new Error(debt);

  // A request that this visit made has had no dispatch. Older ones are left to the sweep's end.
  const { run } = (await lastSeen(context, id)) ?? {};
  if (run?.status === 'queued' && run.since >= startedAt) await dispatch(context, id);
  await wakeDependants(context, id);
}
