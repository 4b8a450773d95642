import * as z from 'zod';
import { actorSchema } from './actor.js';
import { shaSchema } from './holder.js';
import { stepSchema } from './names.js';

/** Only `passed` is green. `detail` names the checks that are not. */
const ciSchema = z.object({
  state: z.enum(['passed', 'failed', 'pending', 'absent', 'unapproved']),
  detail: z.string(),
  /** CI is `absent` because it skipped this commit. */
  skipped: z.boolean().optional(),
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

/** One thing for `pr-remediate` to deal with. */
const feedbackSchema = z.object({
  id: z.string(),
  /** A `comment` is in the pull request's conversation, and a `note` came from anywhere else. */
  source: z.enum(['finding', 'review', 'comment', 'note', 'bot', 'ci', 'conflict']),
  body: z.string(),
  author: z.string().optional(),
  path: z.string().optional(),
  line: z.number().optional(),
  startLine: z.number().optional(),
  /** Whether the lines are the `old` file's or the `new` one's, and the diff that its author saw. */
  side: z.enum(['old', 'new']).optional(),
  hunk: z.string().optional(),
  /** The lines have changed since, so the numbers say where they were. */
  outdated: z.boolean().optional(),
  /** It names Shipper, so it is owed a reply. */
  addressed: z.boolean().optional(),
  /** The review comment that opens its thread, if a person wrote it inline. */
  thread: z.number().optional(),
});

export const pullRequestSchema = z.object({
  /** Both are absent in local mode, where the branch stands for the pull request. */
  number: z.number().optional(),
  url: z.string().optional(),
  head: shaSchema,
  /** Present if Shipper opened it on GitHub. */
  openedAt: z.string().optional(),
  handOver: handOverSchema.optional(),
  /** The verdict on the checks that decide, and the one on all of them unless that is `passed`. */
  ci: ciSchema,
  allChecks: ciSchema.optional(),
  /** What else GitHub's merge box asks for, and what a merge that someone wants is waiting for. */
  obstacles: z.array(waitSchema).optional(),
  waitingFor: waitSchema.optional(),
  /** It is in the merge queue because someone wants Shipper to merge it. */
  queued: z.boolean().optional(),
  /** How many merges of the base the review has survived, and when Shipper asked for the next. */
  updates: z.number().optional(),
  updateAskedAt: z.string().optional(),
  /** Steps that `review` and `fix` asked for, and that have yet to be queued. */
  requested: z.array(z.object({ step: stepSchema, by: actorSchema })).optional(),
  /** Still to be dealt with. `version` is the record's when it arrived. */
  feedback: z.array(feedbackSchema.extend({ version: z.number() })),
  /** The ids of all feedback ever taken in, so that none is handled twice. */
  heard: z.array(z.string()),
  /** How many times review bots have had findings. */
  botRounds: z.number().optional(),
  /** A person has had something to say about it. */
  reviewedByPerson: z.boolean().optional(),
  /** The commit that `pr-review` passed, and the one that a person agreed to merge. */
  reviewed: shaSchema.optional(),
  authorised: z.object({ revision: shaSchema, by: actorSchema }).optional(),
});

export type Ci = z.infer<typeof ciSchema>;
export type Feedback = z.infer<typeof feedbackSchema>;
export type PullRequest = z.infer<typeof pullRequestSchema>;
export type Wait = z.infer<typeof waitSchema>;

/** A failure is `optional` if only checks that are not required have failed. */
export function idOfFailure(head: string, optional: boolean): string {
  return optional ? `ci-optional-${head}` : `ci-${head}`;
}

export function isOptionalFailure({ id }: Feedback): boolean {
  return id.startsWith(idOfFailure('', true));
}
