// Finds what events missed or crashes left. When nothing has happened it costs one fetch and two
// requests, however many issues there are.

import type { Tracker } from '../core/ports/forge.js';
import { SHIP_LABEL } from '../core/projection.js';
import { LOOK_BACK_MS, type IssueRecord } from '../core/record.js';
import { messageOf } from '../core/refusal.js';
import { isFinal } from '../core/stages.js';
import { statusOf } from '../core/status.js';
import { isRateLimit } from '../github/failure.js';
import { mentionsShipper } from '../text/reply/mentions-shipper.js';
import { markerOf } from '../text/marker.js';
import { catchUp } from './catch-up.js';
import type { Context } from './context.js';
import { dispatch } from './dispatch.js';
import { enforceStop } from './force-stop.js';
import { wakeDependants } from './follow-through.js';
import { AUTHORS_TURN_MS, project, readKnown } from './project.js';

/** A visit takes about five requests, and a repository has 1,000 an hour for everything. */
const VISITS = 40;

export interface Swept {
  visited: number[];
  /** Left for the next sweep. */
  postponed: number;
  problems: string[];
}

interface Activity {
  /** When each issue or pull request last changed, or had a comment written or edited. */
  latest: Map<number, number>;
  /** Issues that someone may have tried to give to Shipper. */
  calling: Set<number>;
}

export async function sweep(context: Context): Promise<Swept> {
  const startedAt = context.clock.now();
  const { records, unreadable } = await context.store.list();
  const problems = unreadable.map(({ problem }) => problem.message);

  const { tracker } = await context.forge();
  const activity = await activityOn(tracker, startedAt).catch((error: unknown): Activity => {
    problems.push(messageOf(error));
    return { latest: new Map(), calling: new Set() };
  });

  const known = new Set([...records, ...unreadable].map(({ id }) => id));
  const due = [
    ...[...activity.calling].filter((id) => !known.has(id)),
    ...records
      .filter((record) => isDue(record, activity))
      .sort((a, b) => urgency(b) - urgency(a) || verifiedAt(a) - verifiedAt(b))
      .map(({ id }) => id),
  ];

  const visited: number[] = [];
  for (const id of due.slice(0, VISITS)) {
    visited.push(id);

    try {
      await visit(context, id, startedAt);
    } catch (error) {
      problems.push(`S#${id}: ${messageOf(error)}`);
      if (isRateLimit(error)) break;
    }
  }

  await dispatch(context);
  return { visited, postponed: due.length - visited.length, problems };
}

async function visit(context: Context, id: number, startedAt: string): Promise<void> {
  const { record, known, problem } = await catchUp(context, id);
  if (problem) throw problem;

  // A needless write would count as activity, and bring the next sweep to all that wait for this.
  const tookTime = await enforceStop(context, record);
  const debt = await project(context, id, {
    known: tookTime ? await readKnown(context, id) : known,
    verifiedAt: startedAt,
  });
  if (debt) throw new Error(debt);

  // A request that this visit made has had no dispatch. Older ones are left to the sweep's end.
  const { run } = (await context.store.read(id))?.record ?? {};
  if (run?.status === 'queued' && run.since >= startedAt) await dispatch(context, id);
  await wakeDependants(context, id);
}

async function activityOn(tracker: Tracker | undefined, now: string): Promise<Activity> {
  const since = new Date(Date.parse(now) - LOOK_BACK_MS).toISOString();
  const issues = (await tracker?.issuesSince(since)) ?? [];
  const comments = (await tracker?.commentsSince(since)) ?? [];

  const latest = new Map(issues.map(({ number, updatedAt }) => [number, Date.parse(updatedAt)]));
  for (const { on, updatedAt } of comments) {
    latest.set(on, Math.max(latest.get(on) ?? 0, Date.parse(updatedAt)));
  }

  const called = comments.filter(
    ({ body, fromBot, createdAt }) =>
      !fromBot && !markerOf(body) && createdAt >= since && mentionsShipper(body),
  );
  const calling = issues
    .filter(({ open, isPullRequest }) => open && !isPullRequest)
    .filter(
      ({ number, labels }) => labels.includes(SHIP_LABEL) || called.some(({ on }) => on === number),
    );

  return { latest, calling: new Set(calling.map(({ number }) => number)) };
}

function isDue(record: IssueRecord, { latest }: Activity): boolean {
  if (urgency(record) > 0) return true;
  if (record.github === undefined) return statusOf(record) === 'blocked';

  const related = isFinal(record.stage)
    ? []
    : [record.pullRequest?.number ?? 0, ...record.blockedBy];
  const changes = [record.id, ...related].map((number) => latest.get(number) ?? 0);

  // What changed just before the last visit may still have been in its author's hands.
  return Math.max(Date.parse(record.updatedAt), ...changes) > verifiedAt(record) - AUTHORS_TURN_MS;
}

function urgency(record: IssueRecord): number {
  if (record.holder ?? record.projection.debt) return 2;
  return statusOf(record) === 'awaiting_checks' ? 1 : 0;
}

function verifiedAt({ projection }: IssueRecord): number {
  return projection.verifiedAt ? Date.parse(projection.verifiedAt) : 0;
}
