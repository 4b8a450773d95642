import * as z from 'zod';

/** Where on GitHub someone spoke, which is where Shipper replies. Without `pull`, on the issue. */
export const spokenAtSchema = z.object({
  pull: z.number().optional(),
  /** The review comment that opens the thread. */
  thread: z.number().optional(),
});

export type SpokenAt = z.infer<typeof spokenAtSchema>;
