// A projection looks only at the pull request that its record has now. A comment that a fault
// left twice on one that has since been closed, or merged, is the sweep's to remove.

import type { Comment, Tracker } from '../../core/ports/forge.js';
import type { IssueRecord } from '../../core/record/record.js';
import { markerOf } from '../../text/marker.js';
import { duplicates } from './drift.js';
import { ownComments } from './own-comments.js';

/** `comments` are the repository's recent ones, so finding no copy costs no request. */
export async function removeStrayCopies(
  tracker: Tracker,
  records: IssueRecord[],
  comments: Comment[],
): Promise<void> {
  const issues = new Set(records.map(({ id }) => id));
  const authors = [...new Set(records.flatMap(({ projection }) => projection.authors))];

  const marked = comments
    .filter(({ on, body }) => !issues.has(on) && markerOf(body)?.startsWith('post-'))
    .sort((a, b) => a.id - b.id);

  for (const pull of new Set(marked.map(({ on }) => on))) {
    // Pages shift while they are read, and a comment that is listed twice is no copy of itself.
    const thread = marked.filter(
      ({ on, id }, index) => on === pull && id !== marked[index - 1]?.id,
    );

    const own = await ownComments(tracker, { authors }, thread);
    for (const copy of duplicates(tracker, own)) await copy.repair();
  }
}
