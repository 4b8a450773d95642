// Words are about the commits that their author could see. Shipper reads them seconds or hours
// later, and someone could use that time to swap the commits.

import { type Command, startsWork } from '../../core/commands/commands.js';
import type { Message } from '../../core/inbox/messages.js';
import type { PullConversation } from '../../core/ports/snapshot.js';
import { factsOf } from '../../core/pulls/facts.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Reading } from '../../text/reply/reading.js';
import type { Context } from '../context.js';

/** A commit's own dates are whatever its author wants, but the time of a push is GitHub's. */
export interface Pushes {
  /** The latest push to the fork, if the pull request is from one. */
  toFork?: string;
  /** When the head arrived, if a `merge` may be older than that. */
  head?: { commit: string; at?: string };
}

interface Unread {
  fresh: { message: Message }[];
  commands: Command[];
  pull?: PullConversation;
}

export async function readPushes(
  context: Context,
  record: IssueRecord,
  { fresh, commands, pull }: Unread,
): Promise<Pushes> {
  if (fresh.length === 0) return {};

  const { pulls } = await context.forge();
  if (record.contribution?.fork) {
    return { toFork: (await pulls.sourceOf(record.id))?.fork?.pushedAt };
  }
  if (!pull || !commands.some(isMerge)) return {};

  const { commit, branch } = pull.head;
  const isInDoubt = fresh.some(({ message }) => !wasKnownAt(record, commit, message.updatedAt));

  return isInDoubt ? { head: { commit, at: (await pulls.pushOf(branch, commit)).at } } : {};
}

export function unlessOvertaken(
  record: IssueRecord,
  reading: Reading,
  writtenAt: string,
  { toFork, head }: Pushes,
): Reading {
  const commands = reading.outcome === 'command' ? reading.commands : [];
  const isLater = (time?: string) => !!time && Date.parse(time) > Date.parse(writtenAt);
  const refuse = (cause: string): Reading => ({
    outcome: 'refused',
    reason: `${cause}, so nothing was done. Look at the pull request as it is now, and then ask again.`,
  });

  const merges = commands.some(isMerge);
  if (isLater(toFork) && (merges || commands.some(startsWork) || reading.outcome === 'note')) {
    return refuse('someone pushed to the fork after you wrote that');
  }

  const commit = record.branch?.revision;
  if (!merges || !commit || toFork || wasKnownAt(record, commit, writtenAt)) return reading;

  const wasThere = head?.commit === commit && head.at !== undefined && !isLater(head.at);
  return wasThere ? reading : refuse('that was written before the latest commit arrived');
}

function isMerge({ verb }: Command): boolean {
  return verb === 'merge';
}

/** GitHub keeps whole seconds. */
function wasKnownAt(record: IssueRecord, commit: string, time: string): boolean {
  const { seenAt = record.createdAt } = factsOf(record, commit);
  return commit === record.branch?.revision && seenAt.slice(0, 19) <= time.slice(0, 19);
}
