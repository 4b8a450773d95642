// What Shipper has already read on GitHub, so that it acts on each thing once.

import * as z from 'zod';

const seenCommentSchema = z.discriminatedUnion('handling', [
  /** It is never read again. */
  z.object({ handling: z.literal('done') }),
  z.object({
    /** An edit to one that was `accepted` is a note. One that was `passed` over is read anew. */
    handling: z.enum(['accepted', 'passed']),
    /** Of the text that was read, and when that was written. */
    digest: z.string(),
    updatedAt: z.string(),
  }),
]);

export const cursorSchema = z.object({
  /** Comments from before Shipper first looked at the issue are not commands. */
  since: z.string(),
  /** By the comment's id. */
  comments: z.record(z.string(), seenCommentSchema),
  /** Requests that were carried out and may arrive again, as when an Actions job is re-run. */
  requests: z.array(z.string()),
  /** People who have been told that commands need write access. */
  toldOutsiders: z.array(z.string()),
  /** The latest event that added the ship label. */
  shipLabel: z.object({ id: z.string(), at: z.string() }).optional(),
  /** The id of the latest event that reopened the issue. */
  reopening: z.string().optional(),
  /** GitHub's time for the latest change to the issue's text or state that the record has. */
  issueUpdatedAt: z.string().optional(),
});

export type SeenComment = z.infer<typeof seenCommentSchema>;
export type Handling = SeenComment['handling'];
