import type { Comment, Tracker } from '../../core/ports/forge.js';
import type { Written } from '../../core/ports/snapshot.js';
import type { IssueRecord } from '../../core/record/record.js';
import { ACTIONS_LOGIN, markerOf } from '../../text/marker.js';

/** Shipper's own comments by their key, oldest first. */
export type OwnComments<Item = Comment> = Map<string, Item[]>;

/** A marker counts only from a trusted author. */
export async function ownComments<Item extends Written>(
  tracker: Tracker,
  { authors }: IssueRecord['projection'],
  comments: Item[],
): Promise<OwnComments<Item>> {
  const trusted = [ACTIONS_LOGIN, ...authors];
  const own: OwnComments<Item> = new Map();

  for (const comment of comments) {
    const key = markerOf(comment.body);
    if (key && (trusted.includes(comment.author) || comment.author === (await tracker.self()))) {
      own.set(key, [...(own.get(key) ?? []), comment]);
    }
  }
  return own;
}
