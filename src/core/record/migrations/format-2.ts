// The parts of a record of format 2 that format 3 holds in another way. All else passes through.

import * as z from 'zod';
import { checksSchema } from './outcome-1-to-2.js';

const actor = z.object({ name: z.string(), origin: z.string() });
const versioned = z.looseObject({ version: z.number().default(0) });

const run = z.looseObject({
  step: z.string(),
  by: actor,
  status: z.string(),
  started: z.boolean(),
  parked: z.looseObject({ cause: z.string() }).optional(),
});

const session = z.looseObject({ step: z.string() });

const holder = z.looseObject({
  nonce: z.string(),
  since: z.string(),
  version: z.number(),
  revision: z.string(),
  stop: versioned.optional(),
});

const feedback = z.looseObject({
  id: z.string(),
  source: z.string(),
  body: z.string(),
  version: z.number(),
});

const pull = z.looseObject({
  number: z.number().optional(),
  head: z.string(),
  ci: z.looseObject({ state: z.string() }),
  requested: z.array(z.object({ step: z.string(), by: actor })).default([]),
  feedback: z.array(feedback),
  heard: z.array(z.string()),
  reviewed: z.string().optional(),
  authorised: z.object({ revision: z.string(), by: actor }).optional(),
});

const note = z.looseObject({
  text: z.string(),
  version: z.number(),
  wakes: z.boolean(),
  spokenAt: z.looseObject({}).optional(),
  wants: z.string().optional(),
});

const report = z.looseObject({
  outcome: z.string(),
  message: z.string(),
  title: z.string().optional(),
  description: z.string().optional(),
  findings: z.array(z.looseObject({ body: z.string() })).default([]),
  replies: z.array(z.looseObject({ id: z.string(), body: z.string() })).default([]),
});

const settlement = z.object({
  result: z.object({ report: report.optional() }),
  kept: z.looseObject({}).optional(),
  outcome: z
    .object({
      nonce: z.string(),
      session: z.string(),
      seconds: z.number(),
      usage: z.object({
        usd: z.number().optional(),
        inputTokens: z.number(),
        outputTokens: z.number(),
      }),
      conversation: z.string().optional(),
      work: z.object({ head: z.string() }).optional(),
      checks: checksSchema.optional(),
      next: z.object({ step: z.string() }).optional(),
    })
    .optional(),
});

export const format2 = z.looseObject({
  version: z.number(),
  updatedAt: z.string(),
  stage: z.string(),
  ship: actor.optional(),
  until: z.object({ stage: z.string(), version: z.number() }).optional(),
  pause: versioned.optional(),

  run: run.optional(),
  holder: holder.optional(),
  lastWorker: z.looseObject({}).optional(),
  session: session.optional(),
  aside: z
    .object({
      failed: run.optional(),
      session: session.optional(),
      next: z.object({ step: z.string(), by: actor }).optional(),
    })
    .optional(),
  early: z.object({ step: z.string(), holder, settlements: z.array(settlement) }).optional(),

  rounds: z.array(z.looseObject({ gate: z.boolean().optional() })),
  notes: z.array(note),
  readThrough: z.number(),

  links: z.array(z.looseObject({})).optional(),
  branch: z.looseObject({ revision: z.string() }).optional(),
  checks: checksSchema,
  unchecked: z.boolean().optional(),
  checkedAt: z.string().optional(),
  proposal: z.looseObject({ updates: z.array(z.unknown()) }).optional(),
  pullRequest: pull.optional(),
  closedPull: z.looseObject({ pull }).optional(),

  spend: z.object({
    usd: z.number().optional(),
    inputTokens: z.number(),
    outputTokens: z.number(),
    runnerSeconds: z.number(),
  }),
  used: z.looseObject({ spendUsd: z.number(), tokens: z.number().default(0) }),
  cursor: z.looseObject({ comments: z.record(z.string(), z.unknown()) }),
  projection: z.looseObject({}),
  history: z.array(
    z.looseObject({ at: z.string(), event: z.string(), detail: z.string().optional() }),
  ),
});

export type Record2 = z.infer<typeof format2>;
export type Run2 = z.infer<typeof run>;
export type Pull2 = z.infer<typeof pull>;
