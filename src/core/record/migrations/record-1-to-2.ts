// This describes two stored formats, so it imports no type that a later release could change.

import * as z from 'zod';
import type { Migration } from './migrate.js';

const format1 = z.object({
  cursor: z.object({ since: z.string(), seen: z.record(z.string(), z.string()) }),
});

const COMMENT_ID = /^\d+$/;
const DENIED = 'denied ';

export const recordToFormat2: Migration = (stored) => {
  const { cursor } = format1.parse(stored, { jitless: true });

  return { ...stored, cursor: { since: cursor.since, ...splitSeen(cursor.seen) } };
};

/** Format 1 kept five kinds of thing in one map of strings, and told them apart by the key. */
function splitSeen({ label, state, ...rest }: Partial<Record<string, string>>) {
  const comments: Record<string, unknown> = {};
  const requests: string[] = [];
  const toldOutsiders: string[] = [];

  for (const [key, value = ''] of Object.entries(rest)) {
    if (COMMENT_ID.test(key)) {
      const [handling, digest, updatedAt] = value.split(' ');
      comments[key] = { handling, digest, updatedAt };
    } else if (key.startsWith(DENIED)) {
      toldOutsiders.push(key.slice(DENIED.length));
    } else {
      requests.push(key);
    }
  }

  const shipLabelEvent = label === undefined ? undefined : Number(label);
  return { comments, requests, toldOutsiders, shipLabelEvent, issueUpdatedAt: state };
}
