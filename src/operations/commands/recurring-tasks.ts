// Opens and ships the issue of a recurring task. A sweep stores that it is about to, so two at once
// open one issue, and the next sweep finishes what one that died had begun.

import { STANDING_ORDER } from '../../core/orders/order.js';
import { shipTask } from '../../core/orders/start.js';
import { isTaskDue, type Task } from '../../core/orders/tasks.js';
import { isFinal } from '../../core/pipeline/stages.js';
import type { IssueRecord } from '../../core/record/record.js';
import { shortDigest } from '../../core/record/transition.js';
import type { LastTask, Orders } from '../../store/order-store.js';
import { ACTIONS_LOGIN, markerOf, withMarker } from '../../text/marker.js';
import { paragraphs } from '../../text/markdown.js';
import { type Context, millisecondsSince } from '../context.js';
import { followThrough } from '../follow-through/follow-through.js';
import { createRecord } from '../record/create.js';
import { seedFrom } from '../record/find.js';
import { changeOrders } from '../record/orders.js';
import { lastSeen, transact } from '../record/transact.js';

/** Longer than a sweep's job may run. */
const GIVEN_UP_AFTER_MS = 20 * 60_000;

/** Gives the issue's id, if this sweep has shipped one. */
export async function openIfDue(
  context: Context,
  task: Task,
  { tasks, by }: Orders,
): Promise<number | undefined> {
  const { clock } = context;
  const key = `task-${shortDigest(task.title)}`;
  const last = tasks[key];
  if (last && !(await isTimeFor(context, task, last))) return undefined;

  const opening = { id: clock.newId(), at: clock.now() };
  const claim = { at: last && 'opening' in last ? last.at : opening.at, opening };
  const claimed = await changeOrders(context, (orders) => {
    if (isSame(orders.tasks[key], last)) orders.tasks[key] = claim;
  });
  if (!isSame(claimed.tasks[key], claim)) return undefined;

  const seed = (await findOpened(context, key, last)) ?? (await open(context, key, task));
  const { id } = seed;
  await transact(context, id, (record, moment) => shipTask(record, by, moment), { seed });
  await changeOrders(context, (orders) => {
    orders.tasks[key] = { at: opening.at, issue: id };
  });

  await followThrough(context, id);
  return id;
}

function isSame(one: LastTask | undefined, other: LastTask | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

async function isTimeFor(context: Context, task: Task, last: LastTask): Promise<boolean> {
  if ('opening' in last) return millisecondsSince(context, last.opening.at) > GIVEN_UP_AFTER_MS;
  if (!isTaskDue(task, last.at, context.clock.now())) return false;

  const { tracker } = await context.forge();
  if (tracker) return !(await tracker.issue(last.issue))?.open;

  const record = await lastSeen(context, last.issue);
  return !record || isFinal(record.stage);
}

/** By a sweep that died, or before Shipper's refs were lost. */
async function findOpened(
  context: Context,
  key: string,
  last: LastTask | undefined,
): Promise<IssueRecord | undefined> {
  if (last && 'issue' in last) return undefined;

  const since = last?.at.slice(0, 19) ?? '';
  const isIt = ({ body, createdAt }: { body: string; createdAt: string }) =>
    markerOf(body) === key && createdAt >= since;

  const { tracker } = await context.forge();
  if (!tracker) return last && (await context.store.list()).records.find(isIt);

  const issues = await (last ? tracker.issuesSince(last.at) : tracker.openIssues());
  const own = [ACTIONS_LOGIN, await tracker.self()];

  // Anyone can type the marker, and their words must not be shipped.
  for (const issue of issues.filter((each) => isIt(each) && !each.isPullRequest)) {
    const isTrusted = own.includes(issue.author) || (await tracker.canWrite(issue.author));
    if (isTrusted) return seedFrom(context, issue.number, issue);
  }
  return undefined;
}

function open(context: Context, key: string, { title, body, every }: Task): Promise<IssueRecord> {
  const origin = `_Shipper opens this issue every ${every}, because \`auto.tasks\` in its settings says so._`;
  const draft = { title, body: withMarker(key, paragraphs(body, origin)) };

  return createRecord(context, draft, STANDING_ORDER.name);
}
