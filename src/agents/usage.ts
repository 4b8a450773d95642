// Both CLIs count from the start of the conversation, and keep that count in its file.

import { open } from 'node:fs/promises';
import type * as z from 'zod';
import type { Usage } from '../core/runs/outcome.js';
import { parseJson } from './parse-json.js';

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0 };

/** Agents read a budget of zero as none at all. */
export const SMALLEST_BUDGET_USD = 0.01;

/** The latest total in a conversation's file. Only lines that hold `keyword` are parsed. */
export async function savedTotal(
  path: string | undefined,
  keyword: string,
  entry: z.ZodType<Usage>,
): Promise<Usage> {
  let total = NO_USAGE;
  if (path === undefined) return total;

  for await (const line of (await open(path)).readLines()) {
    if (line.includes(keyword)) total = entry.safeParse(parseJson(line)).data ?? total;
  }
  return total;
}

export function addUsage(one: Usage, other: Usage): Usage {
  return {
    usd: other.usd === undefined ? one.usd : other.usd + (one.usd ?? 0),
    inputTokens: one.inputTokens + other.inputTokens,
    outputTokens: one.outputTokens + other.outputTokens,
  };
}

export function usedSince(before: Usage, after: Usage): Usage {
  const growth = (from: number, to: number) => Math.max(0, to - from);

  return {
    ...(after.usd !== undefined && { usd: growth(before.usd ?? 0, after.usd) }),
    inputTokens: growth(before.inputTokens, after.inputTokens),
    outputTokens: growth(before.outputTokens, after.outputTokens),
  };
}
