// What Shipper still has to say or do once on GitHub. An entry is written with the change that
// causes it, and removed when it has been seen there, so a crash can only delay it.

import * as z from 'zod';
import { handOverSchema } from './pull-request.js';

const entry = z.object({ key: z.string(), at: z.string() });

const inlineSchema = z.object({
  id: z.string(),
  path: z.string().optional(),
  line: z.number().optional(),
  body: z.string(),
});

export const postSchema = z.discriminatedUnion('kind', [
  entry.extend({
    kind: z.literal('comment'),
    text: z.string(),
    mention: z.string().optional(),
    /** The pull request to post on, in place of the issue. */
    pull: z.number().optional(),
  }),
  entry.extend({ kind: z.literal('reaction'), comment: z.number() }),
  entry.extend({
    kind: z.literal('review'),
    pull: z.number(),
    revision: z.string(),
    text: z.string(),
    findings: z.array(inlineSchema),
  }),
  entry.extend({
    kind: z.literal('thread-reply'),
    pull: z.number(),
    /** The feedback that it answers, and that feedback's `thread` if it has one. */
    feedback: z.string().optional(),
    thread: z.number().optional(),
    /** That feedback in one line, which a reply outside any thread quotes. */
    about: z.string().optional(),
    text: z.string(),
    /** The thread has been dealt with. */
    resolves: z.boolean().optional(),
  }),
  entry.extend({
    kind: z.literal('description'),
    pull: z.number(),
    /** It applies only if nobody has changed the title. */
    retitle: z.object({ from: z.string(), to: z.string() }).optional(),
  }),
  entry.extend({ kind: z.literal('close-pull'), pull: z.number() }),
  entry.extend({ kind: z.literal('hand-over'), pull: z.number(), ...handOverSchema.shape }),
  entry.extend({ kind: z.literal('leave-queue'), pull: z.number() }),
  entry.extend({ kind: z.literal('close-issue') }),
]);

export type Post = z.infer<typeof postSchema>;
export type PostOf<Kind extends Post['kind']> = Extract<Post, { kind: Kind }>;
