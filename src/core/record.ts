// All that Shipper knows about one issue.

import * as z from 'zod';
import { actorSchema } from './actor.js';
import { checkoutSchema } from './checkout.js';
import { contributionSchema } from './contribution.js';
import { cursorSchema } from './cursor.js';
import { earlySchema } from './early.js';
import { historyEntrySchema } from './history.js';
import { holderSchema, shaSchema } from './holder.js';
import { linkSchema } from './links.js';
import { newestFormat } from './migrations/migrate.js';
import { recordToFormat2 } from './migrations/record-1-to-2.js';
import { stageSchema, stepSchema } from './names.js';
import { postSchema } from './outbox.js';
import { checkResultSchema, usageSchema } from './outcome.js';
import { proposalSchema } from './proposal.js';
import { pullRequestSchema } from './pull-request.js';
import { noteSchema, roundSchema } from './question.js';
import { childSchema, prioritySchema } from './report.js';
import { runSchema, sessionSchema } from './run.js';

export const RECORD_MIGRATIONS = [recordToFormat2];

const FORMAT = newestFormat(RECORD_MIGRATIONS);

const branchSchema = z.object({
  name: z.string(),
  base: z.string(),
  revision: shaSchema,
  /** A timeout left these commits. The next run continues only if the branch still has them. */
  interrupted: z.boolean().optional(),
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
  /** The conversation that ended with it, for `shipper checkout`. */
  saved: sessionSchema.shape.saved,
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
});

/** While `ask` runs: what it displaced, and the step that someone has requested meanwhile. */
const asideSchema = z.object({
  failed: runSchema.optional(),
  session: sessionSchema.optional(),
  next: z.object({ step: stepSchema, by: actorSchema }).optional(),
});

const usedSchema = z.object({
  spendUsd: z.number(),
  /** Only those that came without a cost. */
  tokens: z.number().default(0),
  stepsPerShip: z.number(),
  questionRounds: z.number(),
});

const capSchema = usedSchema.keyof();

const pauseSchema = z.object({
  by: z.string(),
  at: z.string(),
  version: z.number().optional(),
  cap: capSchema.optional(),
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

  stage: stageSchema,
  /** The stage to go back to if a closed issue is reopened. */
  closedFrom: stageSchema.optional(),
  /** Present while steps should follow one another, and names who wanted that. */
  ship: actorSchema.optional(),
  /** The stage at which `ship` ends, and the version of the record that stored it. */
  until: z.object({ stage: stageSchema, version: z.number() }).optional(),
  /** The branch that `ship --base` chose to work from. */
  base: z.string().optional(),
  /** No later step runs until a person has approved this one's result. */
  unapproved: stepSchema.optional(),
  pause: pauseSchema.optional(),
  /** An outsider's edit to the issue, which `resume` lets in. */
  edit: z.object({ title: z.string(), body: z.string() }).optional(),
  checkout: checkoutSchema.optional(),
  run: runSchema.optional(),
  holder: holderSchema.optional(),
  /** The latest worker, whose session log outlives its lock. */
  lastWorker: holderSchema.pick({ nonce: true, place: true }).optional(),
  session: sessionSchema.optional(),
  aside: asideSchema.optional(),
  early: earlySchema.optional(),

  rounds: z.array(roundSchema),
  notes: z.array(noteSchema),
  /** Workers have read every answer and note up to this version. */
  readThrough: z.number(),
  noted: z.array(notedDecisionSchema),
  retracted: z.array(z.object({ label: z.string(), by: z.string(), at: z.string() })),

  documents: z.array(documentSchema),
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
  checks: z.array(checkResultSchema),
  /** An agent has committed since `checks` last ran. */
  unchecked: z.boolean().optional(),
  /** The commit that they last ran on. A person may have pushed since. */
  checkedAt: shaSchema.optional(),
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
export type Cap = z.infer<typeof capSchema>;

type Subject = Pick<IssueRecord, 'id' | 'github' | 'title' | 'body' | 'reporter' | 'enrolledAt'>;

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
    rounds: [],
    notes: [],
    readThrough: 0,
    noted: [],
    retracted: [],
    documents: [],
    priority: 'normal',
    small: false,
    blockedBy: [],
    duplicates: [],
    checks: [],
    spend: { inputTokens: 0, outputTokens: 0, runnerSeconds: 0 },
    used: { spendUsd: 0, tokens: 0, stepsPerShip: 0, questionRounds: 0 },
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
