// What Shipper still has to say or do once on GitHub. An entry is written with the change that
// causes it, and removed when it has been seen there, so a crash can only delay it.

import * as z from 'zod';
import { handOverSchema } from '../pulls/pull-request.js';
import { verificationSchema } from '../verification/verification.js';

const entry = z.object({ key: z.string(), at: z.string() });
const onPull = entry.extend({ pull: z.number() });

const inlineSchema = z.object({
  id: z.string(),
  path: z.string().optional(),
  line: z.number().optional(),
  body: z.string(),
});

const reviewSchema = z.object({
  kind: z.literal('review'),
  revision: z.string(),
  text: z.string(),
  findings: z.array(inlineSchema),
});

const threadReplySchema = z.object({
  kind: z.literal('thread-reply'),
  /** The feedback that it answers, and that feedback's `thread` if it has one. */
  feedback: z.string().optional(),
  thread: z.number().optional(),
  /** That feedback in one line, which a reply outside any thread quotes. */
  about: z.string().optional(),
  /** Empty if it only resolves the thread. */
  text: z.string(),
  /** The thread has been dealt with. */
  resolves: z.boolean().optional(),
});

/** What can be said of a branch before it has a pull request. */
export const earlyPostSchema = z.discriminatedUnion('kind', [reviewSchema, threadReplySchema]);

/** GitHub's reasons for closing an issue. */
const closingSchema = z.union([
  z.object({ reason: z.enum(['completed', 'not_planned']) }),
  z.object({ reason: z.literal('duplicate'), of: z.number() }),
]);

export const postSchema = z.discriminatedUnion('kind', [
  entry.extend({
    kind: z.literal('comment'),
    text: z.string(),
    mention: z.string().optional(),
    /** The pull request to post on, in place of the issue. */
    pull: z.number().optional(),
  }),
  entry.extend({ kind: z.literal('reaction'), comment: z.number() }),
  /** Takes a deleted comment's words out of the reply that quotes them. */
  entry.extend({ kind: z.literal('unquote'), pull: z.number().optional(), reply: z.string() }),
  entry.extend({ kind: z.literal('close-issue'), closing: closingSchema.optional() }),
  entry.extend({ kind: z.literal('reopen-issue') }),

  onPull.extend(reviewSchema.shape),
  onPull.extend(threadReplySchema.shape),
  onPull.extend({
    kind: z.literal('evidence'),
    verification: verificationSchema,
    mention: z.string(),
  }),
  onPull.extend({
    kind: z.literal('description'),
    /** It applies only if nobody has changed the title. */
    retitle: z.object({ from: z.string(), to: z.string() }).optional(),
  }),
  onPull.extend({ kind: z.literal('hand-over'), ...handOverSchema.shape }),

  onPull.extend({ kind: z.literal('rerun-ci'), attempts: z.array(z.string()) }),
  onPull.extend({ kind: z.literal('leave-queue') }),
  onPull.extend({ kind: z.literal('close-pull') }),
]);

export type Closing = z.infer<typeof closingSchema>;
export type Post = z.infer<typeof postSchema>;
export type EarlyPost = z.infer<typeof earlyPostSchema>;
export type PostOf<Kind extends Post['kind']> = Extract<Post, { kind: Kind }>;
