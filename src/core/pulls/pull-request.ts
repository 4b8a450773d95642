// The pull request, as Shipper last saw it.

import * as z from 'zod';
import { shaSchema } from '../runs/holder.js';

/** An Actions run that has failed, or another service's check, which has no `attempt`. */
const failureSchema = z.object({
  /** Of one of its checks. */
  name: z.string(),
  /** Running it again gives another one. */
  attempt: z.string().optional(),
  cancelled: z.object({ twinPassed: z.boolean() }).optional(),
});

/** `detail` names the checks that have not passed. */
const ciSchema = z.object({
  state: z.enum(['passed', 'failed', 'pending', 'absent', 'unapproved']),
  detail: z.string(),
  /** Why it is `failed`, unless Shipper's own checks are the reason. */
  failures: z.array(failureSchema).optional(),
  /** It is `pending` because checks are running, and not because one has yet to start. */
  running: z.boolean().optional(),
  /** It is `absent` because it skipped this commit. */
  skipped: z.boolean().optional(),
  /** Whether the workflows say that `absent` CI will run. Undefined if they do not tell. */
  expected: z.boolean().optional(),
});

/** What a merge waits for. `detail` says it in whole sentences. */
const waitSchema = z.object({
  reason: z.enum([
    'checks',
    'approval',
    'changes_requested',
    'threads',
    'draft',
    'update',
    'conflict',
    'queue',
    'rule',
    'github',
  ]),
  detail: z.string(),
});

/** What Shipper does once the issue is ready: end its draft, and ask these for a review. */
export const handOverSchema = z.object({ draft: z.boolean(), reviewers: z.array(z.string()) });

const narrowingSchema = z.object({
  paths: z.array(z.string()).optional(),
  maxChangedLines: z.number().optional(),
});

export const pullRequestSchema = z.object({
  /** Both are absent in local mode, where the branch stands for the pull request. */
  number: z.number().optional(),
  url: z.string().optional(),
  /** The record's version when it got the pull request. */
  version: z.number(),
  /** Present if it is Shipper's own, and on GitHub. */
  openedAt: z.string().optional(),
  /** It gets a status comment of its own once a person has reviewed it. */
  statusSince: z.string().optional(),
  handOver: handOverSchema.optional(),
  /** The settings of these names at the last change, so that the record alone decides a merge. */
  policy: z.object({ autoMerge: z.union([z.boolean(), narrowingSchema]), requireCi: z.boolean() }),

  head: shaSchema,
  /** The verdict on the checks that decide, and the one on all of them unless that is `passed`. */
  ci: ciSchema,
  allChecks: ciSchema.optional(),
  /** What else GitHub's merge box asks for. */
  obstacles: z.array(waitSchema).optional(),
  /** It is in the merge queue because someone wants Shipper to merge it. */
  queued: z.boolean().optional(),
  /** Present if Shipper's merge would start no workflow, and so none of these. */
  silentMerge: z.object({ deployments: z.array(z.string()) }).optional(),

  /** How many times review bots have had findings. */
  botRounds: z.number().optional(),
  /** A reviewer has requested changes at some time. */
  objected: z.boolean().optional(),
});

const updateSchema = z.discriminatedUnion('kind', [
  /** It takes the place of the summary, and of the changes before it. */
  z.object({ kind: z.literal('summary'), text: z.string() }),
  z.object({ kind: z.literal('change'), text: z.string(), revision: shaSchema }),
]);

/** What agents have proposed for the title and the description. */
export const proposalSchema = z.object({
  title: z.string().optional(),
  /** An agent has committed since the last update, perhaps in an earlier turn of its step. */
  behind: z.boolean().optional(),
  /** Oldest first. Outdated ones stay, because they tell Shipper's paragraphs from a person's. */
  updates: z.array(updateSchema),
});

export type Ci = z.infer<typeof ciSchema>;
export type Failure = z.infer<typeof failureSchema>;
export type PullRequest = z.infer<typeof pullRequestSchema>;
export type Wait = z.infer<typeof waitSchema>;
export type Update = z.infer<typeof updateSchema>;
