// All that Shipper knows about one issue.

import * as z from 'zod';
import { inboxEntrySchema } from '../inbox/entry.js';
import { endingSchema } from '../issues/ending.js';
import { linkSchema } from '../issues/links.js';
import { orderSchema } from '../orders/order.js';
import { stageSchema, stepSchema } from '../pipeline/names.js';
import { earlyPostSchema, postSchema } from '../projection/outbox.js';
import { commitFactsSchema } from '../pulls/commit.js';
import { contributionSchema } from '../pulls/contribution.js';
import { proposalSchema, pullRequestSchema } from '../pulls/pull-request.js';
import { roundSchema } from '../questions/question.js';
import { holderSchema, shaSchema } from '../runs/holder.js';
import { usageSchema } from '../runs/outcome.js';
import { childSchema, prioritySchema } from '../runs/report.js';
import {
  jobReportSchema,
  runSchema,
  savedSchema,
  sessionSchema,
  workerSchema,
} from '../runs/run.js';
import { actorSchema } from './actor.js';
import { cursorSchema } from './cursor.js';
import { historyEntrySchema } from './history.js';
import { newestFormat } from './migrations/migrate.js';
import { recordToFormat2 } from './migrations/record-1-to-2.js';
import { recordToFormat3 } from './migrations/record-2-to-3.js';

export const RECORD_MIGRATIONS = [recordToFormat2, recordToFormat3];

const FORMAT = newestFormat(RECORD_MIGRATIONS);

const branchSchema = z.object({
  name: z.string(),
  base: z.string(),
  revision: shaSchema,
  /** A timeout left these commits. The next run continues only if the branch still has them. */
  interrupted: z.boolean().optional(),
  /** They wait for its pull request. */
  posts: z.array(earlyPostSchema).optional(),
});

const documentSchema = z.object({
  step: stepSchema,
  run: z.string(),
  at: z.string(),
  /** How often it was revised at its gate. */
  revision: z.number().optional(),
  /** The worker's message, and the document itself. */
  message: z.string(),
  text: z.string(),
  /** Present if it has no comment of its own. */
  shownIn: z.enum(['status', 'approval']).optional(),
  /** The conversation that ended with it, for `shipper checkout`. */
  saved: savedSchema.optional(),
});

/** A decision that a worker understood from a note. The others are the answers in `rounds`. */
const notedDecisionSchema = z.object({
  question: z.string(),
  answer: z.string(),
  by: z.string(),
  at: z.string(),
  supersedes: z.string().optional(),
  /** Present if an agent took it on that person's behalf. */
  reason: z.string().optional(),
  /** It is about this change alone, so other issues' workers are not told of it. */
  onlyHere: z.boolean().optional(),
  /** The id of the words that it came from. It is left empty once they are deleted. */
  entry: z.string().optional(),
});

const goalSchema = z.object({
  by: actorSchema,
  /** Steps follow one another up to this stage. Even `merged` needs an agreement, or `autoMerge`. */
  until: stageSchema.optional(),
  /** Those that were asked for by name, and have yet to begin. */
  steps: z.array(z.object({ step: stepSchema, by: actorSchema })),
  /** `ship --auto` or a recurring task set it, so it waits while too many pull requests are open. */
  auto: z.boolean().optional(),
  /** The record's version when `until` was set. */
  version: z.number(),
});

const usedSchema = z.object({
  spendUsd: z.number(),
  /** Only those that came without a cost. */
  tokens: z.number(),
  stepsPerShip: z.number(),
  questionRounds: z.number(),
  reviewRounds: z.number(),
});

/** The caps at which an issue pauses. */
const capSchema = usedSchema.omit({ reviewRounds: true }).keyof();

const pauseSchema = z.object({
  by: z.string(),
  at: z.string(),
  version: z.number(),
  cap: capSchema.optional(),
});

/** While a person has an issue checked out, no worker starts. */
const checkoutSchema = z.object({
  by: z.string(),
  branch: z.string(),
  /** Present if the issue had no branch. This one becomes its own once it has commits. */
  base: z.string().optional(),
  /** The commit that the person started from. */
  revision: shaSchema,
  /** The commit of the kept work that was put in their worktree. */
  kept: shaSchema.optional(),
});

export const recordSchema = z.object({
  format: z.literal(FORMAT),
  /** Counts the changes. */
  version: z.number(),
  id: z.number(),
  github: z.number().optional(),
  title: z.string(),
  body: z.string(),
  /** The login of the issue's author, who can be asked for facts. */
  reporter: z.string().optional(),
  createdAt: z.string(),
  updatedAt: z.string(),
  /** Absent while Shipper has only replied on the issue, and nobody has given it to Shipper. */
  enrolledAt: z.string().optional(),
  /** Present if this is the record of a pull request that Shipper did not open. */
  contribution: contributionSchema.optional(),
  /** Present if a standing order gave it to Shipper. */
  order: orderSchema.optional(),

  stage: stageSchema,
  /** The stage to go back to if a closed issue is reopened. */
  closedFrom: stageSchema.optional(),
  /** Oldest first. Reopening a closed issue takes its ending back. */
  endings: z.array(endingSchema),
  /** Present while this pass undoes the last merge. The issue stays as it is until that is done. */
  reverting: z
    .object({ by: z.string(), words: z.string().optional(), isIssueOpen: z.boolean() })
    .optional(),
  /** Someone else's open pull request that would close the issue. */
  rival: z.object({ number: z.number(), author: z.string() }).optional(),
  goal: goalSchema.optional(),
  /** The branch that `ship --base` chose to work from. */
  base: z.string().optional(),
  /** No later step runs until a person has approved this one's result. */
  unapproved: stepSchema.optional(),
  pause: pauseSchema.optional(),
  /** An outsider's edit to the issue, which `resume` lets in. */
  edit: z.object({ title: z.string(), body: z.string() }).optional(),
  checkout: checkoutSchema.optional(),
  run: runSchema.optional(),
  /** The failed run that `ask` or `verify` has taken the place of for now. */
  interrupted: runSchema.optional(),
  holder: holderSchema.optional(),
  /** One for each step that is unfinished. The last is the current one. */
  sessions: z.array(sessionSchema),
  /** Oldest first. */
  workers: z.array(workerSchema),
  /** The latest. The first change after it has expired drops it. */
  jobReport: jobReportSchema.optional(),

  inbox: z.array(inboxEntrySchema),
  rounds: z.array(roundSchema),
  /** Workers have read every answer up to this version. */
  readThrough: z.number(),
  noted: z.array(notedDecisionSchema),
  retracted: z.array(z.object({ label: z.string(), by: z.string(), at: z.string() })),

  documents: z.array(documentSchema),
  /** Those of the passes before this one. */
  earlierDocuments: z.array(documentSchema).optional(),
  /** Why a step sent the issue back, for the step that runs next. */
  rejection: z.object({ step: stepSchema, reason: z.string() }).optional(),
  priority: prioritySchema,
  small: z.boolean(),
  blockedBy: z.array(z.number()),
  links: z.array(linkSchema).optional(),
  /** Issues that lead back to this one, each waiting for the next. */
  cycle: z.array(z.number()).optional(),
  duplicates: z.array(z.number()),
  /** Proposed children, and the number of the question that asks for them. */
  split: z
    .object({
      question: z.number(),
      children: z.array(childSchema),
    })
    .optional(),

  branch: branchSchema.optional(),
  /** The nonces of the workers whose work is all on a branch, or was taken over by the next. */
  landed: z.array(z.string()).optional(),
  /** The branch's head, and the last commits that were reviewed and verified. */
  commits: z.array(commitFactsSchema),
  proposal: proposalSchema.optional(),
  pullRequest: pullRequestSchema.optional(),
  /** The last one that was closed without a merge. It counts again if it is reopened on `branch`. */
  closedPull: z.object({ pull: pullRequestSchema, branch: z.string().optional() }).optional(),

  spend: usageSchema.extend({ runnerSeconds: z.number() }),
  /** What counts toward each cap. `resume` starts a count again once its cap is reached. */
  used: usedSchema,

  cursor: cursorSchema,
  outbox: z.array(postSchema),
  projection: z.object({
    /** Accounts other than Actions' own that Shipper has posted from. */
    authors: z.array(z.string()),
    /** When a sweep last found GitHub to match. */
    verifiedAt: z.string().optional(),
    /** Why the latest projection failed. */
    debt: z.string().optional(),
    /** The issue was deleted or transferred, so there is nowhere to show the record. */
    gone: z.boolean().optional(),
  }),
  history: z.array(historyEntrySchema),
});

export type IssueRecord = z.infer<typeof recordSchema>;
export type Branch = z.infer<typeof branchSchema>;
export type StageDocument = z.infer<typeof documentSchema>;
export type Checkout = z.infer<typeof checkoutSchema>;
export type Cap = z.infer<typeof capSchema>;

type Subject = Pick<IssueRecord, 'id' | 'github' | 'title' | 'body' | 'reporter' | 'enrolledAt'>;

export const NOTHING_USED: IssueRecord['used'] = {
  spendUsd: 0,
  tokens: 0,
  stepsPerShip: 0,
  questionRounds: 0,
  reviewRounds: 0,
};

/** How far back a new record looks for commands, in case their events were lost. */
const LOOK_BACK_MS = 3 * 24 * 60 * 60 * 1000;

export function lookBackFrom(now: string): string {
  return new Date(Date.parse(now) - LOOK_BACK_MS).toISOString();
}

export function newRecord(subject: Subject, now: string): IssueRecord {
  return {
    format: FORMAT,
    version: 0,
    ...subject,
    createdAt: now,
    updatedAt: now,
    stage: 'new',
    endings: [],
    rounds: [],
    sessions: [],
    workers: [],
    inbox: [],
    readThrough: 0,
    noted: [],
    retracted: [],
    documents: [],
    priority: 'normal',
    small: false,
    blockedBy: [],
    duplicates: [],
    commits: [],
    spend: { inputTokens: 0, outputTokens: 0, runnerSeconds: 0 },
    used: { ...NOTHING_USED },
    cursor: {
      since: lookBackFrom(now),
      comments: {},
      requests: [],
      toldOutsiders: [],
    },
    outbox: [],
    projection: { authors: [] },
    history: [],
  };
}
