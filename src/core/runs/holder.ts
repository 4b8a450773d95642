import * as z from 'zod';
import { actorSchema } from '../record/actor.js';

export const shaSchema = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);

/** Nonces name files and refs, so they must be safe there. */
export const nonceSchema = z.string().regex(/^[\w-]{1,64}$/);

/** Where a holder runs. */
export const placeSchema = z.discriminatedUnion('runner', [
  z.object({
    runner: z.literal('actions'),
    runId: z.number(),
    attempt: z.number(),
    url: z.string(),
  }),
  z.object({
    runner: z.literal('local'),
    host: z.string(),
    pid: z.number(),
    /** When the process started, which tells it from a later one with the same pid. */
    started: z.string(),
    /** The clone whose git directory gets its outcome. */
    gitDir: z.string().optional(),
  }),
]);

const authorSchema = z.object({ name: z.string(), email: z.string() });

/** What a holder needs to go on to further steps, which it cannot look up or store by itself. */
const seriesSchema = z.object({
  /** Who is shipping the issue. */
  by: actorSchema,
  /** The branch for the steps that write. */
  branch: z.string(),
  stepsLeft: z.number(),
});

const stopSchema = z.object({
  force: z.boolean(),
  by: z.string(),
  at: z.string(),
  /** The record's version when it was first asked for. */
  version: z.number(),
});

/** The lock on an issue, and the assignment that goes with it. */
export const holderSchema = z.object({
  nonce: nonceSchema,
  place: placeSchema,
  since: z.string(),
  /** The record's version at the claim. */
  version: z.number(),
  base: z.object({ name: z.string(), revision: shaSchema }),
  /** The commit to work from: the tip of the branch, or of the base while it has none. */
  revision: shaSchema,
  /** The branch that this step may move. Absent for steps that only read. */
  branch: z.string().optional(),
  /** Whom its commits are by, and whether GitHub must sign them before they land. */
  author: authorSchema.optional(),
  signed: z.boolean().optional(),
  /** When every attempt should be over. Absent if attempts have no limit. */
  dueAt: z.string().optional(),
  series: seriesSchema.optional(),
  stop: stopSchema.optional(),
  /** Why the worker is not known to be gone. The lock stays until it is, or is abandoned. */
  cleanupFailure: z.string().optional(),
  abandonedBy: z.string().optional(),
});

export type Author = z.infer<typeof authorSchema>;
export type Place = z.infer<typeof placeSchema>;
export type RunnerName = Place['runner'];
export type Holder = z.infer<typeof holderSchema>;

/** Each step of a holder has a nonce of its own, and so its own outcome, log and kept ref. */
export function nextNonce(nonce: string): string {
  return nonce.replace(/(?:-step(\d+))?$/, (_, step?: string) => `-step${Number(step ?? 1) + 1}`);
}

/** What a runner can see of a holder. `evidence` is a sentence that says how it knows. */
export type Inspection =
  /**
   * Not `supervised`: the agent outlived the process that enforces its limit and hears a stop.
   * If `suspended`, that process is there but does neither until it is continued.
   */
  | { state: 'alive'; supervised: boolean; suspended?: boolean; evidence: string }
  /**
   * The work is over. It is `proven` if no process of it can be left, and `settling` while the
   * holder's own settle is still to finish.
   */
  | { state: 'ended'; proven: boolean; settling: boolean; evidence: string }
  | { state: 'unknown'; evidence: string };
