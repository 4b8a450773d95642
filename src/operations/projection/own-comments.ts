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
