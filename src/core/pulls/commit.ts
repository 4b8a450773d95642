// What is known of one commit. A new head starts with none of it.

import * as z from 'zod';
import { actorSchema } from '../record/actor.js';
import { shaSchema } from '../runs/holder.js';
import { verificationSchema } from '../verification/verification.js';

export const commitFactsSchema = z.object({
  revision: shaSchema,
  /** When Shipper first knew of it. */
  seenAt: z.string().optional(),

  /** Its own `revision` is an earlier one if this commit only merges the base into that. */
  verification: verificationSchema.optional(),
  /** An agent has had the checks that failed in it, and changed nothing. */
  checksTried: z.boolean().optional(),
  reviewed: z.boolean().optional(),
  /** A person has asked for its review, so that is posted even if it finds nothing. */
  reviewAsked: z.boolean().optional(),
  /** Who has agreed to merge it. */
  agreedBy: actorSchema.optional(),

  /** It is `optional` if only checks that are not required have failed. */
  ciFailure: z
    .object({ report: z.string(), optional: z.boolean(), tried: z.boolean().optional() })
    .optional(),
  /** The latest time that Shipper set out to run CI again. `refusal` says why it could not. */
  rerun: z
    .object({
      attempts: z.array(z.string()),
      of: z.enum(['failure', 'cancellation']),
      refusal: z.string().optional(),
    })
    .optional(),
  /** With the base at `base`. `triedOn` is the base that an agent had when it changed nothing. */
  conflict: z
    .object({ report: z.string(), base: z.string(), triedOn: z.string().optional() })
    .optional(),

  /** How many merges of the base its review has survived, and when Shipper asked for the next. */
  updates: z.number().optional(),
  updateAskedAt: z.string().optional(),
  /** The merge queue, or a person, has taken it out of the queue. */
  leftQueue: z.boolean().optional(),
  /** What people have been told that it needs from them. */
  told: z.array(z.string()).optional(),
});

export type CommitFacts = z.infer<typeof commitFactsSchema>;
