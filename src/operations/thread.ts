// An issue's comments, as Shipper has to tell them apart: its own, those it has read, and the new.

import { createHash } from 'node:crypto';
import type { Comment, Tracker } from '../core/ports/forge.js';
import type { IssueRecord } from '../core/record.js';
import { markerOf } from '../text/marker.js';

export const ACTIONS_LOGIN = 'github-actions[bot]';

/** Shipper's own comments by their key, oldest first. A marker counts only from a trusted author. */
export async function ownComments(
  tracker: Tracker,
  record: IssueRecord,
  comments: Comment[],
): Promise<Map<string, Comment[]>> {
  const trusted = [ACTIONS_LOGIN, ...record.projection.authors];
  const own = new Map<string, Comment[]>();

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
export type Fate = 'done' | 'accepted' | 'passed';

export function markSeen({ cursor }: IssueRecord, comment: Comment, fate: Fate): void {
  cursor.seen[comment.id] = fate === 'done' ? fate : `${fate} ${digestOf(comment)}`;
}

export function noveltyOf(
  { cursor }: Pick<IssueRecord, 'cursor'>,
  comment: Comment,
): 'new' | 'edited' | undefined {
  if (comment.fromBot || markerOf(comment.body)) return undefined;

  const [fate, digest] = cursor.seen[comment.id]?.split(' ') ?? [];
  if (!fate) return Date.parse(comment.createdAt) >= Date.parse(cursor.since) ? 'new' : undefined;
  if (fate === 'done' || digest === digestOf(comment)) return undefined;

  return fate === 'accepted' ? 'edited' : 'new';
}

function digestOf({ body }: Comment): string {
  return createHash('sha256').update(body).digest('base64url').slice(0, 8);
}
