// An issue's comments, as Shipper has to tell them apart: its own, those it has read, and the new.

import { createHash } from 'node:crypto';
import type { Comment, Tracker } from '../../core/ports/forge.js';
import type { IssueRecord } from '../../core/record.js';
import { ACTIONS_LOGIN, markerOf } from '../../text/marker.js';

/** Shipper's own comments by their key, oldest first. */
export type OwnComments = Map<string, Comment[]>;

/** A marker counts only from a trusted author. */
export async function ownComments(
  tracker: Tracker,
  { authors }: IssueRecord['projection'],
  comments: Comment[],
): Promise<OwnComments> {
  const trusted = [ACTIONS_LOGIN, ...authors];
  const own: OwnComments = new Map();

  for (const comment of comments) {
    const key = markerOf(comment.body);
    if (key && (trusted.includes(comment.author) || comment.author === (await tracker.self()))) {
      own.set(key, [...(own.get(key) ?? []), comment]);
    }
  }
  return own;
}

/**
 * What became of a comment. One that was `done` is never read again. An edit to one that was
 * `accepted` is a note, and one that was `passed` over is read anew.
 */
export type Handling = 'done' | 'accepted' | 'passed';

export function markSeen({ cursor }: IssueRecord, comment: Comment, handling: Handling): void {
  const version = `${digestOf(comment)} ${comment.updatedAt}`;
  cursor.seen[comment.id] = handling === 'done' ? handling : `${handling} ${version}`;
}

function lastSeen({ cursor }: IssueRecord, { id }: Comment) {
  const [handling, digest, updatedAt = ''] = cursor.seen[id]?.split(' ') ?? [];
  return { handling, digest, updatedAt };
}

export function unreadState(record: IssueRecord, comment: Comment): 'new' | 'edited' | undefined {
  if (comment.fromBot || markerOf(comment.body)) return undefined;

  const { handling, digest, updatedAt } = lastSeen(record, comment);
  const isRecent = Date.parse(comment.createdAt) >= Date.parse(record.cursor.since);
  if (!handling) return isRecent ? 'new' : undefined;
  if (handling === 'done' || digest === digestOf(comment)) return undefined;

  // A copy from before the edit that was last read is no edit of it.
  if (comment.updatedAt < updatedAt) return undefined;
  return handling === 'accepted' ? 'edited' : 'new';
}

/**
 * GitHub keeps whole seconds. So if someone has recorded another text from the same second since
 * this copy was fetched, only the next look can tell which of the two stands.
 */
export function isInDoubt(comment: Comment, atFetch: IssueRecord, now: IssueRecord): boolean {
  const { digest, updatedAt } = lastSeen(now, comment);
  return updatedAt === comment.updatedAt && digest !== lastSeen(atFetch, comment).digest;
}

function digestOf({ body }: Comment): string {
  return createHash('sha256').update(body).digest('base64url').slice(0, 8);
}
