// Finds what events missed or crashes left. When nothing has happened it costs two reads of git and
// two requests, however many issues there are.

import { SHIP_LABEL } from '../../core/projection.js';
import { messageOf } from '../../core/refusal.js';
import { isRateLimit } from '../../github/failure.js';
import { activityOn, dueIssues, type Activity } from '../catch-up/activity.js';
import { catchUp } from '../catch-up/catch-up.js';
import type { Context } from '../context.js';
import { dispatch } from '../follow-through/dispatch.js';
import { wakeDependants } from '../follow-through/follow-through.js';
import { enforceStop } from '../follow-through/force-stop.js';
import { prune, type Pruned } from '../follow-through/prune.js';
import { project, readSnapshot } from '../projection/project.js';
import { removeStrayCopies } from '../projection/duplicate-comments.js';

/** A visit takes about five requests, and a repository has 1,000 an hour for everything. */
const VISITS = 40;
const URGENT_VISITS = 30;

/** GitHub makes Shipper's other labels when they are first used. People pick this one from a list. */
const SHIP_LABEL_STYLE = {
  name: SHIP_LABEL,
  color: '0e8a16',
  description: 'Have Shipper take this issue to a pull request',
};

export interface Swept {
  visited: number[];
  /** Left for the next sweep. */
  postponed: number;
  problems: string[];
  pruned: Pruned;
}

export async function sweep(context: Context, { isNewInstallation = false } = {}): Promise<Swept> {
  const startedAt = context.clock.now();
  const { records, unreadable } = await context.store.list();
  const problems = unreadable.map(({ problem }) => problem.message);

  const { tracker } = await context.forge();
  let activity: Activity = { latest: new Map(), calling: [], comments: [] };
  try {
    if (tracker) {
      activity = await activityOn(tracker, startedAt);
      await removeStrayCopies(tracker, records, activity.comments);
      if (isNewInstallation || records.length === 0) await tracker.createLabel(SHIP_LABEL_STYLE);
    }
  } catch (error) {
    problems.push(messageOf(error));
  }

  const known = new Set([
    ...[...records, ...unreadable].map(({ id }) => id),
    ...records.map(({ pullRequest }) => pullRequest?.number),
  ]);
  const due = [
    ...activity.calling.filter((id) => !known.has(id)),
    ...dueIssues(records, activity, URGENT_VISITS, startedAt),
  ];

  const visited: number[] = [];
  for (const id of due.slice(0, VISITS)) {
    visited.push(id);

    try {
      await visit(context, id, { startedAt, verifiedAt: activity.readAt });
    } catch (error) {
      problems.push(`S#${id}: ${messageOf(error)}`);
      if (isRateLimit(error)) break;
    }
  }

  await dispatch(context);
  const pruned = await prune(context, records);
  return { visited, postponed: due.length - visited.length, problems, pruned };
}

async function visit(
  context: Context,
  number: number,
  { startedAt, verifiedAt }: { startedAt: string; verifiedAt?: string },
): Promise<void> {
  const { record, known, problem } = await catchUp(context, number);
  const { id } = record;
  if (problem) throw problem;

  // A needless write would count as activity, and bring the next sweep to all that wait for this.
  const tookTime = await enforceStop(context, record);
  const debt = await project(context, id, {
    known: tookTime ? await readSnapshot(context, id) : known,
    verifiedAt,
  });
  if (debt) throw new Error(debt);

  // A request that this visit made has had no dispatch. Older ones are left to the sweep's end.
  const { run } = (await context.store.read(id))?.record ?? {};
  if (run?.status === 'queued' && run.since >= startedAt) await dispatch(context, id);
  await wakeDependants(context, id);
}
