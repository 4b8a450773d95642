// Looks at the issues that this one waits for, and at whether they in turn wait for it.

import { followLinks, type LinksRead, noteCycle, unblock } from '../../core/issues/blockers.js';
import { blockersAfter, changesTo, type SeenLink } from '../../core/issues/links.js';
import { isFinal } from '../../core/pipeline/stages.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Transition } from '../../core/record/transition.js';
import type { Context } from '../context.js';

/** The transition that records what was seen, or undefined if there is nothing to look at. */
export async function checkBlockers(
  context: Context,
  record: IssueRecord,
  read?: LinksRead,
): Promise<Transition | undefined> {
  // What has just closed the issue may be the merge of its blocker, which leaves nothing to say.
  if (read?.isClosed) return undefined;

  const isLive = !isFinal(record.stage);
  const links = read && isLive ? await confirmed(context, record, read) : undefined;
  if (record.blockedBy.length === 0 && !record.links && !record.cycle && !links?.seen.length) {
    return undefined;
  }

  const blockers = links ? blockersAfter(record, links.seen) : record.blockedBy;
  const finished: number[] = [];
  for (const id of blockers) {
    const isLinked = links?.seen.some(({ issue }) => issue === id);
    if (!isLinked && (await isFinished(context, id))) finished.push(id);
  }

  const open = isLive ? blockers.filter((id) => !finished.includes(id)) : [];
  const cycle = await findCycle(context, record.id, open);

  return (draft, moment) => {
    if (links) followLinks(draft, links, moment);
    unblock(draft, finished, moment);
    if (String(draft.blockedBy) === String(open)) noteCycle(draft, cycle, moment);
  };
}

/** A link that is gone lets work start, and a read can lag behind a write. So that takes two reads. */
async function confirmed(context: Context, { id }: IssueRecord, read: LinksRead) {
  if (changesTo(read.known, read.seen).removed.length === 0) return read;

  const seen = (await (await context.forge()).tracker?.linksOf([id]))?.get(id);
  return seen && { ...read, seen };
}

async function isFinished(context: Context, id: number): Promise<boolean> {
  const { tracker } = await context.forge();
  if (tracker) return !(await tracker.issue(id))?.open;

  const stored = await context.store.read(id);
  return !stored || isFinal(stored.record.stage);
}

/** The shortest way from one of `blockers` back to the issue. Issues with no record count too. */
async function findCycle(context: Context, id: number, blockers: number[]) {
  if (blockers.length === 0) return undefined;

  const { tracker } = await context.forge();
  const { records } = await context.store.list();
  const live = new Map(
    records.filter(({ stage }) => !isFinal(stage)).map((each) => [each.id, each]),
  );

  /** Undefined for an issue that is not open. */
  const onGitHub = new Map<number, SeenLink[] | undefined>();

  function blockersOf(other: number): number[] {
    const waiting = live.get(other) ?? { blockedBy: [] };
    if (!onGitHub.has(other)) return waiting.blockedBy;

    const seen = onGitHub.get(other);
    return seen ? blockersAfter(waiting, seen) : [];
  }

  // The records tell most of the way, so one request can ask GitHub about all that they reach.
  for (;;) {
    const paths = pathsFrom(id, (other) => (other === id ? blockers : blockersOf(other)));
    const unread = [...paths.keys()].filter((other) => other !== id && !onGitHub.has(other));
    if (!tracker || unread.length === 0) return paths.get(id)?.slice(0, -1);

    const links = await tracker.linksOf(unread);
    for (const other of unread) onGitHub.set(other, links.get(other));
  }
}

/** The shortest path to each issue that can be reached, without the start. */
function pathsFrom(start: number, next: (id: number) => number[]): Map<number, number[]> {
  const paths = new Map(next(start).map((id) => [id, [id]]));

  // The map grows while it is walked.
  for (const [id, path] of paths) {
    for (const other of next(id)) if (!paths.has(other)) paths.set(other, [...path, other]);
  }
  return paths;
}
