// Which issue a comment is meant for. Words that only happen to hold Shipper's name make no record.

import type { Context } from '../operations/context.js';
import { issueOfPull } from '../operations/commands/wake.js';
import { markerOf, withMarker } from '../text/marker.js';
import { mentionsShipper } from '../text/reply/mentions-shipper.js';

interface Heard {
  id: number;
  body: string;
  author: string;
  /** The number of the issue or pull request. */
  on: number;
  onPull: boolean;
}

export async function issueOfComment(
  context: Context,
  comment: Heard,
  { mayReply }: { mayReply: boolean },
): Promise<number | undefined> {
  const { body, on, onPull } = comment;

  if (!onPull) {
    const isWanted = (await context.store.read(on)) !== undefined || (await addressesShipper(body));
    return isWanted ? on : undefined;
  }
  if (!(await addressesShipper(body))) return undefined;

  const id = await issueOfPull(context, on);
  if (id === undefined && mayReply) await pointToIssue(context, comment);
  return id;
}

async function addressesShipper(body: string): Promise<boolean> {
  if (!mentionsShipper(body)) return false;

  const { readReply } = await import('../text/reply/read-reply.js');
  const nothingAsked = { questions: [], earlierRound: false, listening: false, asked: false };

  return readReply(body, { ...nothingAsked, ownComments: [] }).outcome !== 'ignored';
}

/** The marker keeps a job that is re-run from saying it again. */
async function pointToIssue(context: Context, { id, author, on }: Heard): Promise<void> {
  const { tracker } = await context.forge();
  if (!tracker || !(await tracker.canWrite(author))) return;

  const key = `not-ours-${id}`;
  if ((await tracker.comments(on)).some(({ body }) => markerOf(body) === key)) return;

  const text =
    `@${author} Shipper did not open this pull request, so nothing was done. ` +
    'Its commands work on issues, and on the pull requests that it opens for them.';
  await tracker.createComment(on, withMarker(key, text));
}
