// Which issue a comment is meant for. Words that only happen to hold Shipper's name make no record.

import type { Context } from '../operations/context.js';
import { issueOfPull } from '../operations/commands/wake.js';
import { markerOf, withMarker } from '../text/marker.js';
import { mentionsShipper } from '../text/reply/mentions-shipper.js';
import { readReply } from '../text/reply/read-reply.js';

interface NewComment {
  id: number;
  body: string;
  author: string;
  /** The number of the issue or pull request. */
  on: number;
  onPull: boolean;
}

export async function issueOfComment(
  context: Context,
  comment: NewComment,
  { mayReply }: { mayReply: boolean },
): Promise<number | undefined> {
  const { body, on, onPull } = comment;

  if (!onPull) {
    const isWanted = (await context.store.read(on)) !== undefined || addressesShipper(body);
    return isWanted ? on : undefined;
  }
  if (!addressesShipper(body)) return undefined;

  const id = await issueOfPull(context, on);
  if (id === undefined && mayReply) await pointToIssue(context, comment);
  return id;
}

function addressesShipper(body: string): boolean {
  if (!mentionsShipper(body)) return false;

  const nothingAsked = { questions: [], earlierRound: false, listening: false, asked: false };

  return readReply(body, { ...nothingAsked, ownComments: [] }).outcome !== 'ignored';
}

/** The marker keeps a job that is re-run from saying it again. */
async function pointToIssue(context: Context, { id, author, on }: NewComment): Promise<void> {
  const { tracker } = await context.forge();
  if (!tracker || !(await tracker.canWrite(author))) return;

  const key = `not-ours-${id}`;
  if ((await tracker.comments(on)).some(({ body }) => markerOf(body) === key)) return;

  const text =
    `@${author} Shipper did not open this pull request, so nothing was done. ` +
    'Its commands work on issues, and on the pull requests that it opens for them.';
  await tracker.createComment(on, withMarker(key, text));
}
