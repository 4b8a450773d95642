// What the work phase hands to settle. An agent could have written any of it.

import * as z from 'zod';
import { LIMITS } from '../limits.js';
import { stepSchema } from '../pipeline/names.js';
import { newestFormat } from '../record/migrations/migrate.js';
import { outcomeToFormat2 } from '../record/migrations/outcome-1-to-2.js';
import { verificationSchema } from '../verification/verification.js';
import { nonceSchema, shaSchema } from './holder.js';
import { reportSchema } from './report.js';

/** An outcome is a folder with these files. It names no path of its own, so none can escape. */
export const OUTCOME_FILES = {
  outcome: 'outcome.json',
  bundle: 'work.bundle',
  patch: 'uncommitted.patch',
  conversation: 'conversation.tgz',
  log: 'session.log',
  pictures: 'pictures.json',
  events: 'events.jsonl',
} as const;

export const OUTCOME_MIGRATIONS = [outcomeToFormat2];

export const OUTCOME_FORMAT = newestFormat(OUTCOME_MIGRATIONS);

const amount = z.number().nonnegative();
const words = z.string().max(LIMITS.messageCharacters);
const paths = z.array(z.string().max(4096)).max(LIMITS.listItems);

export const failureCauseSchema = z.enum([
  'agent_crashed',
  'agent_failed',
  'agent_unstartable',
  'agent_input_closed',
  'authentication',
  'out_of_credit',
  'usage_limit',
  'model_unavailable',
  'invalid_report',
  'workspace_incomplete',
  'install_failed',
  'checks_failed',
  'hook_failed',
  'sandbox_unavailable',
  'reconstruction_mismatch',
  'invalid_settings',
  'outcome_missing',
  'outcome_refused',
  'push_refused',
  'github_refused',
  'internal',
]);

export const usageSchema = z.object({
  /** Absent if the agent does not report a cost. */
  usd: amount.optional(),
  inputTokens: amount,
  outputTokens: amount,
});

/** Each list is cut at `LIMITS.listItems` paths; the patch has them all. */
export const uncommittedSchema = z.object({ staged: paths, unstaged: paths, untracked: paths });

const resultSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('report'), report: reportSchema }),
  z.object({ kind: z.literal('timeout'), limitMinutes: amount }),
  z.object({ kind: z.literal('stopped') }),
  z.object({
    kind: z.literal('failed'),
    cause: failureCauseSchema,
    message: words,
    /** When the model is said to answer again. */
    resetsAt: z.string().max(64).optional(),
  }),
]);

const workSchema = z.object({
  branch: z.string(),
  /** The last commit. It equals the assigned revision if there is no new one. */
  head: shaSchema,
  /** A commit on top of `head` that holds what was left uncommitted. */
  snapshot: shaSchema.optional(),
  uncommitted: uncommittedSchema.optional(),
  /** A commit whose files are the content of the work's new Git LFS pointers. */
  largeFiles: shaSchema.optional(),
});

/** What was left of the process tree after it was killed, and how it was searched. */
const receiptSchema = z.object({
  survivors: z.array(z.number()),
  method: words,
  /** A process that left its parent and its environment could not have been found. */
  unsure: z.boolean().optional(),
});

/** The hosts that the default branch's install reached. `key` stands for its command and manifests. */
export const learnedHostsSchema = z.object({
  key: z.string().regex(/^[0-9a-f]{64}$/),
  hosts: z.array(z.string().max(300)).max(LIMITS.listItems),
});

export const outcomeSchema = z.object({
  format: z.literal(OUTCOME_FORMAT),
  issue: z.number(),
  nonce: nonceSchema,
  session: z.string(),
  /** The agent was told every answer and note up to this version of the record. */
  readThrough: amount,
  result: resultSchema,
  attempts: amount,
  seconds: amount,
  /** What this holder used, not the whole conversation. */
  usage: usageSchema,
  /** `rebuilt`: the saved conversation was out of reach, so the agent got the recorded rounds. */
  start: z.enum(['fresh', 'resumed', 'rebuilt']),
  /** The SHA-256 of the saved conversation. */
  conversation: z.string().max(64).optional(),
  work: workSchema.optional(),

  verification: verificationSchema.optional(),
  learnedHosts: learnedHostsSchema.optional(),
  receipt: receiptSchema,
  /** The worker went on to this step, which it found due at this version of the record. */
  next: z.object({ step: stepSchema.max(LIMITS.labelCharacters), version: z.int() }).optional(),
});

export type Outcome = z.infer<typeof outcomeSchema>;
export type Result = z.infer<typeof resultSchema>;
export type LearnedHosts = z.infer<typeof learnedHostsSchema>;
export type Work = z.infer<typeof workSchema>;
export type Receipt = z.infer<typeof receiptSchema>;
export type Usage = z.infer<typeof usageSchema>;

export type Uncommitted = z.infer<typeof uncommittedSchema>;
export type FailureCause = z.infer<typeof failureCauseSchema>;

interface SizeLimit {
  bytes: number;
  /** Settle does not open the file, so its size is no reason to refuse the work. */
  dispensable?: boolean;
}

export const OUTCOME_SIZES = new Map<string, SizeLimit>([
  [OUTCOME_FILES.outcome, { bytes: LIMITS.outcomeBytes }],
  [OUTCOME_FILES.bundle, { bytes: LIMITS.bundleBytes }],
  [OUTCOME_FILES.conversation, { bytes: LIMITS.conversationBytes }],
  [OUTCOME_FILES.patch, { bytes: LIMITS.bundleBytes, dispensable: true }],
  [OUTCOME_FILES.log, { bytes: LIMITS.logBytes, dispensable: true }],
  [OUTCOME_FILES.pictures, { bytes: LIMITS.logBytes, dispensable: true }],
  [OUTCOME_FILES.events, { bytes: LIMITS.logBytes, dispensable: true }],
]);
