// A step whose model gives no answer is parked: it stays queued, and nothing claims it until its time.

import * as z from 'zod';

/** The failures that pass by themselves. */
const causeSchema = z.enum(['usage_limit', 'model_unavailable']);

export const parkedSchema = z.object({
  cause: causeSchema,
  until: z.string(),
  /** The issue that it waits behind, if it was not this one's worker that met the failure. */
  behind: z.number().optional(),
});

/** How often in a row a run's own workers have got no answer, and since when. */
export const outageSchema = z.object({ cause: causeSchema, count: z.number(), since: z.string() });

export type Parked = z.infer<typeof parkedSchema>;

export function passesByItself(cause: string): cause is Parked['cause'] {
  return causeSchema.safeParse(cause).success;
}
