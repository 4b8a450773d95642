// A holder of several steps reviews before there is a pull request. Those results wait in the
// record until `pr-open` has run, so that the stages keep their order.

import * as z from 'zod';
import { holderSchema } from './holder.js';
import { stepSchema } from './names.js';
import { outcomeSchema } from './outcome.js';
import { keptSchema } from './run.js';

/** A `Settlement`, with its result only once. */
const settlementSchema = z.object({
  outcome: outcomeSchema.omit({ format: true, result: true }).optional(),
  result: outcomeSchema.shape.result,
  landed: z.boolean(),
  overtaken: z.boolean().optional(),
  kept: keptSchema.optional(),
  evidence: z.string(),
  log: z.string().optional(),
  patch: z.string().optional(),
});

export const earlySchema = z.object({
  /** The first of those steps, and its assignment. */
  step: stepSchema,
  holder: holderSchema,
  settlements: z.array(settlementSchema),
});
