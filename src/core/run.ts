import * as z from 'zod';
import { actorSchema, originSchema } from './actor.js';
import { nonceSchema, placeSchema, shaSchema } from './holder.js';
import { stepSchema } from './names.js';
import { failureCauseSchema, uncommittedSchema } from './outcome.js';
import { outageSchema, parkedSchema } from './parking.js';

/** Work that is not on the branch, under a ref of its own. */
export const keptSchema = z.object({ ref: z.string(), revision: shaSchema });

/** One step from request to result, across its question rounds. */
export const runSchema = z.object({
  id: z.string(),
  step: stepSchema,
  by: actorSchema,
  runner: z.enum(['actions', 'local']),
  status: z.enum([
    'queued',
    'running',
    'awaiting_answer',
    'succeeded',
    'rejected',
    'failed',
    'timed_out',
    'stopped',
  ]),
  /** When it took its present status. */
  since: z.string(),
  /** A worker has held it at least once. */
  started: z.boolean(),
  /** Queued behind the cap on parallel workers. */
  waitingForSlot: z.boolean().optional(),
  /** Queued until GitHub renews a rate limit that is nearly used up. */
  heldBackUntil: z.string().optional(),
  /** Queued until its model may answer again. */
  parked: parkedSchema.optional(),
  /** This is the try that follows such a wait: its time was `due`, or a person `asked`. */
  unparked: z.enum(['due', 'asked']).optional(),
  outage: outageSchema.optional(),

  /** Why it could not continue from the commits that were recorded. */
  continuationVoid: z.string().optional(),

  // What its latest holder left.
  message: z.string().optional(),
  cause: failureCauseSchema.optional(),
  attempts: z.number().optional(),
  limitMinutes: z.number().optional(),
  /** A file's path, or the address of the Actions run that has the log as an artifact. */
  log: z.string().optional(),
  /** Where the uncommitted changes are as a patch. */
  patch: z.string().optional(),
  kept: keptSchema.optional(),
  uncommitted: uncommittedSchema.optional(),
  /** How Shipper knows that the worker is gone. */
  evidence: z.string().optional(),
  /** Its step was accepted before a stop could reach it. */
  outranStop: z.boolean().optional(),
});

/** Where a holder left its outcome, and the digest of the conversation in it. */
const savedSchema = z.object({ nonce: nonceSchema, place: placeSchema, digest: z.string() });

/** One conversation with an agent. It outlives a failed run, so that a retry can resume it. */
export const sessionSchema = z.object({
  id: z.string(),
  step: stepSchema,
  owner: originSchema.optional(),
  savedAt: z.string(),
  saved: savedSchema.optional(),
  /** The latest worker could not get the saved conversation, and read the recorded rounds. */
  rebuilt: z.boolean().optional(),
  /** Uncommitted work for the next worker to restore, made on top of `parent`. */
  snapshot: keptSchema.extend({ parent: shaSchema }).optional(),
});

export type Run = z.infer<typeof runSchema>;
export type Kept = z.infer<typeof keptSchema>;
export type Saved = z.infer<typeof savedSchema>;
export type Session = z.infer<typeof sessionSchema>;
