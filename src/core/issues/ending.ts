// How each pass of an issue has ended. A pass runs from `new` to a merge, or until the issue closes.

import * as z from 'zod';
import { LIMITS } from '../limits.js';
import { shaSchema } from '../runs/holder.js';

/** The reasons for which an issue needs no code from Shipper. */
export const verdictSchema = z.enum([
  'duplicate',
  'not_a_bug',
  'already_fixed',
  'not_planned',
  'other_pull_request',
]);

/** What an agent concludes, and a person then decides on. */
export const proposedSchema = z.object({
  verdict: verdictSchema,
  see: z.int().positive().optional().describe('The number of the other issue or pull request.'),
  reply: z
    .string()
    .max(LIMITS.draftCharacters)
    .optional()
    .describe("For the issue's author, in their language."),
});

const mergeSchema = z.object({
  /** The merge that ends as `reverted` has undone the one before it. */
  as: z.enum(['merged', 'reverted']),
  at: z.string(),
  /** Who had Shipper merge it. Absent if Shipper only saw the merge. */
  by: z.string().optional(),
  /** The record's version, which tells what belongs to a later pass. */
  version: z.number(),
  /** Absent in local mode. */
  pull: z.number().optional(),
  title: z.string(),
  branch: z.string(),
  base: z.string(),
  head: shaSchema,
  /** Where the head left the base, if a worker has measured that. */
  forkedAt: shaSchema.optional(),
  /** CI on the base passed before this commit, which the merge made, and failed on it. */
  brokeBaseAt: shaSchema.optional(),
});

const closingSchema = z.object({
  as: z.literal('closed'),
  at: z.string(),
  /** Who had Shipper close it. Absent if Shipper only saw it closed. */
  by: z.string().optional(),
  verdict: verdictSchema.optional(),
  /** Their words, in local mode, where nothing is posted. */
  words: z.string().optional(),
  /** The issue or pull request that the verdict points to. */
  see: z.number().optional(),
});

export const endingSchema = z.discriminatedUnion('as', [mergeSchema, closingSchema]);

export type Ending = z.infer<typeof endingSchema>;
export type Merge = z.infer<typeof mergeSchema>;
export type Closure = z.infer<typeof closingSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type Proposed = z.infer<typeof proposedSchema>;

export function mergesOf({ endings }: { endings: Ending[] }): Merge[] {
  return endings.filter((ending) => ending.as !== 'closed');
}

export function lastMerge(record: { endings: Ending[] }): Merge | undefined {
  return mergesOf(record).at(-1);
}
