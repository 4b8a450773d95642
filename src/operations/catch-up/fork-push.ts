// Words on a fork's pull request are about the commits that their author could see. Shipper reads
// them seconds or hours later, and the fork's owner could use that time to swap the commits.

import { startsWork } from '../../core/commands.js';
import type { IssueRecord } from '../../core/record.js';
import type { Reading } from '../../text/reply/read-reply.js';
import type { Context } from '../context.js';

/** A commit's own dates are whatever its author wants, but the time of a push is GitHub's. */
export async function lastForkPush(context: Context, { id, contribution }: IssueRecord) {
  if (!contribution?.fork) return undefined;

  const { pulls } = await context.forge();
  return (await pulls.sourceOf(id))?.fork?.pushedAt;
}

export function unlessOvertaken(reading: Reading, writtenAt: string, pushedAt?: string): Reading {
  const startsAgent =
    reading.outcome === 'command' ? reading.commands.some(startsWork) : reading.outcome === 'note';
  if (!startsAgent || !pushedAt || Date.parse(pushedAt) <= Date.parse(writtenAt)) return reading;

  const reason =
    'someone pushed to the fork after you wrote that, so nothing was done. Look at the pull ' +
    'request as it is now, and then ask again.';
  return { outcome: 'refused', reason };
}
