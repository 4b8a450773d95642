// One thing that was said to the agent: by a person, by a review bot, or by Shipper's own review.

import * as z from 'zod';
import { originSchema } from '../record/actor.js';

/** Where on GitHub someone spoke, which is where Shipper replies. Without `pull`, on the issue. */
const spokenAtSchema = z.object({
  pull: z.number().optional(),
  /** The review comment that opens the thread. */
  thread: z.number().optional(),
  /** The comment that holds the words, by its key in the cursor. */
  comment: z.string().optional(),
});

const linesSchema = z.object({
  path: z.string().optional(),
  line: z.number().optional(),
  startLine: z.number().optional(),
  /** Whether the lines are the `old` file's or the `new` one's, and the diff that its author saw. */
  side: z.enum(['old', 'new']).optional(),
  hunk: z.string().optional(),
  /** The lines have changed since, so the numbers say where they were. */
  outdated: z.boolean().optional(),
});

export const inboxEntrySchema = z.object({
  id: z.string(),
  /** A `note` is meant for the agent. A `comment` or a `review` is talk on the pull request. */
  source: z.enum(['note', 'comment', 'review', 'bot', 'finding']),
  author: z.string().optional(),
  origin: originSchema.optional(),
  body: z.string(),
  at: z.string(),
  /** The record's version when it arrived, which tells whether a worker can have read it. */
  version: z.number(),
  ...spokenAtSchema.shape,
  ...linesSchema.shape,
  /** It names Shipper, so it is owed a reply. */
  addressed: z.boolean().optional(),
  /** Why an agent decided this on the person's behalf, if one did. It never reaches a worker. */
  reason: z.string().optional(),

  /**
   * - `nothing`: the next agent is shown it, and nothing waits for that.
   * - `reading`: no step ends, and nothing merges, before an agent has read it.
   * - `reply`: `ask` answers it. For a `revision` it may also rewrite the latest document.
   * - `change`: only an agent that can still change the result deals with it.
   */
  needs: z.enum(['nothing', 'reading', 'reply', 'revision', 'change']),
  /**
   * It is `done` once an agent has dealt with it. A finding is then `fixed` if a later review says
   * so. A person can have `dropped` it, or `deleted` its comment.
   */
  state: z.enum(['open', 'done', 'fixed', 'dropped', 'deleted']),
  reply: z.string().optional(),
  /** The key of the reply that quotes it. */
  quotedIn: z.string().optional(),
});

export type InboxEntry = z.infer<typeof inboxEntrySchema>;
export type SpokenAt = z.infer<typeof spokenAtSchema>;

/** An entry as it arrives, before it has a place in the record. */
export type Said = Omit<InboxEntry, 'at' | 'version' | 'needs' | 'state'>;

/** One thing for a fix to deal with: an entry, or what is wrong with the commit. */
export type Feedback = Omit<Said, 'source'> & { source: Said['source'] | 'ci' | 'conflict' };

export function isFromPerson({ source }: Pick<Feedback, 'source'>): boolean {
  return source === 'note' || source === 'comment' || source === 'review';
}
