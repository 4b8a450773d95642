// What is no longer there: a comment whose words the record has, or the record itself.

import { forgetComment, quotedComments } from '../../core/inbox/deleted.js';
import { keyOf, messagesOn } from '../../core/inbox/messages.js';
import type { Tracker } from '../../core/ports/forge.js';
import type { Comment, IssueConversation, PullConversation } from '../../core/ports/snapshot.js';
import { SHIP_LABEL } from '../../core/projection/projection.js';
import type { IssueRecord } from '../../core/record/record.js';
import { announce, type Transition } from '../../core/record/transition.js';
import type { Context } from '../context.js';
import { ownComments } from '../projection/own-comments.js';
import { momentOf } from '../record/transact.js';
import { markSeen } from './seen-comments.js';

interface Read {
  comments: Comment[];
  pull?: PullConversation;
}

/** One read can lag or be cut short, so GitHub is asked about each comment that it does not show. */
export async function checkDeletions(
  tracker: Tracker,
  record: IssueRecord,
  { comments, pull }: Read,
): Promise<Transition | undefined> {
  if (record.holder) return undefined;

  const shown = new Set([...comments, ...(pull ? messagesOn(pull) : [])].map(keyOf));
  const deleted: string[] = [];

  for (const key of quotedComments(record, pull?.number).filter((each) => !shown.has(each))) {
    // A review cannot be deleted.
    const [, inline, id] = /^(comment-)?(\d+)$/.exec(key) ?? [];
    if (id && (await tracker.isDeleted({ id: Number(id), inline: !!inline }))) deleted.push(key);
  }

  return (draft, moment) => {
    for (const key of deleted) forgetComment(draft, key, moment);
  };
}

/**
 * Shipper's own comments on an issue with no record show that it had one. What was carried out then
 * must not be carried out again, so `seed` starts after it.
 */
export async function noticeLostRecord(
  context: Context,
  tracker: Tracker,
  seed: IssueRecord,
  issue: IssueConversation,
): Promise<void> {
  const own = await ownComments(tracker, seed.projection, issue.comments);
  const last = Math.max(0, ...[...own.values()].flat().map(({ id }) => id));
  if (last === 0) return;

  for (const comment of issue.comments) {
    if (comment.id < last || comment.acknowledged) markSeen(seed, comment, 'done');
  }

  const labelling = issue.labellings.findLast(({ label }) => label === SHIP_LABEL);
  seed.cursor.shipLabel = labelling && { id: labelling.id, at: labelling.at };
  if (!own.has('status') || !issue.open) return;

  const moment = momentOf(context);
  const ref = `issues/${seed.id}`;

  seed.pause = { by: 'Shipper', at: moment.now, version: 0 };
  announce(
    seed,
    moment,
    'record_lost',
    "**Shipper's record of this issue is gone,** as after `shipper uninstall` or `git push --mirror`. " +
      'No earlier command was repeated. To restore the record, run ' +
      `\`git push --force ${context.settings.remote} refs/shipper/remote/${ref}:refs/shipper/${ref}\` in a clone ` +
      'that has used Shipper, before any other `shipper` command there. To start again without it, use `/shipper resume`.',
  );
}
