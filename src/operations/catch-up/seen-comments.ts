// Which of people's comments Shipper has read, and which are new or were edited since.

import { createHash } from 'node:crypto';
import { keyOf, type Message } from '../../core/inbox/messages.js';
import type { Handling } from '../../core/record/cursor.js';
import type { IssueRecord } from '../../core/record/record.js';
import { markerOf } from '../../text/marker.js';

export function markSeen({ cursor }: IssueRecord, comment: Message, handling: Handling): void {
  const version = { digest: digestOf(comment), updatedAt: comment.updatedAt };
  cursor.comments[keyOf(comment)] = handling === 'done' ? { handling } : { handling, ...version };
}

export function unreadState(
  { cursor, inbox }: IssueRecord,
  comment: Message,
): 'new' | 'edited' | undefined {
  if (comment.fromBot || markerOf(comment.body)) return undefined;

  const seen = cursor.comments[keyOf(comment)];
  // `fix` takes reviews without marking them here.
  if (!seen && inbox.some(({ id }) => id === keyOf(comment))) return undefined;
  if (!seen) return Date.parse(comment.createdAt) >= Date.parse(cursor.since) ? 'new' : undefined;
  if (seen.handling === 'done' || seen.digest === digestOf(comment)) return undefined;

  // A copy from before the edit that was last read is no edit of it.
  if (comment.updatedAt < seen.updatedAt) return undefined;
  return seen.handling === 'accepted' ? 'edited' : 'new';
}

/**
 * GitHub keeps whole seconds. So if someone has recorded another text from the same second since
 * this copy was fetched, only the next look can tell which of the two stands.
 */
export function isInDoubt(comment: Message, atFetch: IssueRecord, now: IssueRecord): boolean {
  const read = versionRead(now, comment);
  return (
    read?.updatedAt === comment.updatedAt && read.digest !== versionRead(atFetch, comment)?.digest
  );
}

function versionRead({ cursor }: IssueRecord, comment: Message) {
  const seen = cursor.comments[keyOf(comment)];
  return seen?.handling === 'done' ? undefined : seen;
}

function digestOf({ body }: Message): string {
  return createHash('sha256').update(body).digest('base64url').slice(0, 8);
}
