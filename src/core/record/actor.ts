import * as z from 'zod';

/** Where a request came from. A label or an event (a review, CI, the sweep) owns no session. */
export const originSchema = z.enum(['comment', 'dispatch', 'mcp', 'cli', 'label', 'event']);

export const actorSchema = z.object({
  /** A GitHub login when mirrored, and git's `user.name` otherwise. */
  name: z.string(),
  origin: originSchema,
});

export type Origin = z.infer<typeof originSchema>;
export type Actor = z.infer<typeof actorSchema>;
