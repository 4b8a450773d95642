// While an issue is checked out, a person has its branch, and no worker starts.

import * as z from 'zod';
import { shaSchema } from './holder.js';

export const checkoutSchema = z.object({
  by: z.string(),
  branch: z.string(),
  /** Present if the issue had no branch. This one becomes its own once it has commits. */
  base: z.string().optional(),
  /** The commit that the person started from. */
  revision: shaSchema,
  /** The commit of the kept work that was put in their worktree. */
  kept: shaSchema.optional(),
});

export type Checkout = z.infer<typeof checkoutSchema>;
