// What agents have proposed for the pull request's title and description.

import * as z from 'zod';
import { shaSchema } from './holder.js';

const updateSchema = z.discriminatedUnion('kind', [
  /** It takes the place of the summary, and of the changes before it. */
  z.object({ kind: z.literal('summary'), text: z.string() }),
  z.object({ kind: z.literal('change'), text: z.string(), revision: shaSchema }),
]);

export const proposalSchema = z.object({
  title: z.string().optional(),
  /** An agent has committed since the last update, perhaps in an earlier turn of its step. */
  behind: z.boolean().optional(),
  /** Oldest first. Outdated ones stay, because they tell Shipper's paragraphs from a person's. */
  updates: z.array(updateSchema),
});

export type Update = z.infer<typeof updateSchema>;
