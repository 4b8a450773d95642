// A run is one step from request to result, across its question rounds.

import * as z from 'zod';
import { stepSchema } from '../pipeline/names.js';
import { actorSchema, originSchema } from '../record/actor.js';
import { nonceSchema, placeSchema, shaSchema } from './holder.js';
import {
  type FailureCause,
  failureCauseSchema,
  uncommittedSchema,
  usageSchema,
} from './outcome.js';

/** Work that is not on the branch, under a ref of its own. */
const keptSchema = z.object({ ref: z.string(), revision: shaSchema });

/** The failures that pass by themselves. */
const outageCauseSchema = failureCauseSchema.extract(['usage_limit', 'model_unavailable']);

const modelWaitSchema = z.object({
  reason: outageCauseSchema,
  until: z.string(),
  /** The issue that it waits behind, if it was not this one's worker that met the failure. */
  behind: z.number().optional(),
});

/** A cap on the whole repository. `until` is the earliest that time alone can end the wait. */
const capWaitSchema = z.object({
  reason: z.enum(['budget', 'outsiders_budget', 'outsiders_runs', 'pull_requests']),
  until: z.string().optional(),
});

/** Why a queued run has not been given a runner. */
const waitSchema = z.discriminatedUnion('reason', [
  z.object({ reason: z.literal('slot') }),
  z.object({ reason: z.literal('rate_limit'), until: z.string() }),
  modelWaitSchema,
  capWaitSchema,
]);

const commonSchema = z.object({
  id: z.string(),
  step: stepSchema,
  by: actorSchema,
  runner: z.enum(['actions', 'local']),
  /** When it took its present status. */
  since: z.string(),
  /** A worker has held it at least once. */
  started: z.boolean(),

  /** How often in a row its own workers have got no answer from the model, and since when. */
  outage: z.object({ cause: outageCauseSchema, count: z.number(), since: z.string() }).optional(),
  /** This is the try that follows a wait for the model: its time was `due`, or a person `asked`. */
  afterWait: z.enum(['due', 'asked']).optional(),
  /** Why it could not continue from the commits that were recorded. */
  continuationVoid: z.string().optional(),

  // What its latest holder left.
  message: z.string().optional(),
  attempts: z.number().optional(),
  /** A file's path, or the address of the Actions run that has the log as an artifact. */
  log: z.string().optional(),
  /** Where the uncommitted changes are as a patch. */
  patch: z.string().optional(),
  kept: keptSchema.optional(),
  uncommitted: uncommittedSchema.optional(),
  /** How Shipper knows that the worker is gone. */
  evidence: z.string().optional(),
});

export const runSchema = z.discriminatedUnion('status', [
  commonSchema.extend({ status: z.literal('queued'), wait: waitSchema.optional() }),
  commonSchema.extend({ status: z.enum(['running', 'awaiting_answer', 'rejected', 'stopped']) }),
  /** `beforeStop`: a stop was on its way, and did not reach the worker in time. */
  commonSchema.extend({ status: z.literal('succeeded'), beforeStop: z.boolean().optional() }),
  commonSchema.extend({ status: z.literal('failed'), cause: failureCauseSchema }),
  commonSchema.extend({ status: z.literal('timed_out'), limitMinutes: z.number() }),
]);

/** Where a holder left its outcome, and the digest of the conversation in it. */
export const savedSchema = z.object({ nonce: nonceSchema, place: placeSchema, digest: z.string() });

/** One conversation with an agent. It outlives a failed run, so that a retry can resume it. */
export const sessionSchema = z.object({
  id: z.string(),
  step: stepSchema,
  /** The record's version when it began. */
  version: z.number(),
  owner: originSchema.optional(),
  savedAt: z.string(),
  saved: savedSchema.optional(),
  /** The latest worker could not get the saved conversation, and read the recorded rounds. */
  rebuilt: z.boolean().optional(),
  /** Uncommitted work for the next worker to restore, made on top of `parent`. */
  snapshot: keptSchema.extend({ parent: shaSchema }).optional(),
});

/** One step's turn at the lock. Its session log outlives it. */
export const workerSchema = z.object({
  nonce: nonceSchema,
  place: placeSchema,
  step: stepSchema,
  startedAt: z.string(),
  /** It ran because of this outsider, and no maintainer had asked for it. */
  outsider: z.string().optional(),
  /** Absent while it works, and if it left no outcome. `result` is the report's, or how it ended. */
  spent: usageSchema.extend({ seconds: z.number(), at: z.string(), result: z.string() }).optional(),
});

/** The HTML report that a work job has uploaded. */
export const jobReportSchema = z.object({ url: z.string(), expiresAt: z.string() });

export type JobReport = z.infer<typeof jobReportSchema>;
export type Run = z.infer<typeof runSchema>;
export type RunWait = z.infer<typeof waitSchema>;
export type ModelWait = z.infer<typeof modelWaitSchema>;
export type CapWait = z.infer<typeof capWaitSchema>;
export type Kept = z.infer<typeof keptSchema>;
export type Saved = z.infer<typeof savedSchema>;
export type Session = z.infer<typeof sessionSchema>;
export type Worker = z.infer<typeof workerSchema>;

type Common = z.infer<typeof commonSchema>;
type Without<Each, Keys extends PropertyKey> = Each extends unknown ? Omit<Each, Keys> : never;

/** A status, with the fields that only it has. */
export type RunState = Without<Run, keyof Common>;

export type FailedRun = Extract<Run, { status: 'failed' | 'timed_out' }>;

export function inState(run: Run, state: RunState, since: string): Run {
  // Parsing drops the fields of the state that it leaves.
  return { ...commonSchema.parse(run, { jitless: true }), ...state, since };
}

export function hasFailed(run: Run | undefined): run is FailedRun {
  return run?.status === 'failed' || run?.status === 'timed_out';
}

export function causeOf(run: Run | undefined): FailureCause | undefined {
  return run?.status === 'failed' ? run.cause : undefined;
}

export function waitOfRun(run: Run | undefined): RunWait | undefined {
  return run?.status === 'queued' ? run.wait : undefined;
}

/** Nothing claims a run that waits for its model, until the time for another try. */
export function modelWait(run: Run | undefined): ModelWait | undefined {
  const wait = waitOfRun(run);
  return wait?.reason === 'usage_limit' || wait?.reason === 'model_unavailable' ? wait : undefined;
}

export function capWait(run: Run | undefined): CapWait | undefined {
  const wait = waitOfRun(run);
  return wait && capWaitSchema.safeParse(wait, { jitless: true }).data;
}

export function passesByItself(cause: string): cause is ModelWait['reason'] {
  return outageCauseSchema.safeParse(cause).success;
}
