// Claude Code's conversation is one file, which Shipper keeps as `<stateDir>/claude/<id>.jsonl`.

import { existsSync } from 'node:fs';
import { cp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { Usage } from '../../core/runs/outcome.js';
import { savedTotal } from '../usage.js';

const tokens = z.number().default(0);

/** The tokens of each model that took part, added up. What came from the cache is input too. */
export const modelUsageSchema = z
  .record(
    z.string(),
    z.object({
      inputTokens: tokens,
      cacheReadInputTokens: tokens,
      cacheCreationInputTokens: tokens,
      outputTokens: tokens,
    }),
  )
  .transform((models) => {
    const sum = { inputTokens: 0, outputTokens: 0 };

    for (const used of Object.values(models)) {
      sum.inputTokens +=
        used.inputTokens + used.cacheReadInputTokens + used.cacheCreationInputTokens;
      sum.outputTokens += used.outputTokens;
    }
    return sum;
  });

const costStateSchema = z
  .object({ type: z.literal('cost-state'), totalCostUSD: z.number(), modelUsage: modelUsageSchema })
  .transform(({ totalCostUSD, modelUsage }) => ({ usd: totalCostUSD, ...modelUsage }));

export function totalIn(conversation: string | undefined): Promise<Usage> {
  return savedTotal(conversation, '"cost-state"', costStateSchema);
}

export async function savedConversation(stateDir: string): Promise<string | undefined> {
  const folder = join(stateDir, 'claude');
  const name = (await namesIn(folder)).find((entry) => entry.endsWith('.jsonl'));

  return name && join(folder, name);
}

/** Moves a new conversation out of the user's configuration folder, which also holds their login. */
export async function saveConversation(
  id: string,
  configDir: string,
  stateDir: string,
): Promise<string | undefined> {
  const projects = join(configDir, 'projects');
  const written = (await namesIn(projects))
    .map((project) => join(projects, project, `${id}.jsonl`))
    .find((path) => existsSync(path));
  if (!written) return undefined;

  const saved = join(stateDir, 'claude', `${id}.jsonl`);
  await cp(written, saved);
  await rm(written);
  return saved;
}

async function namesIn(folder: string): Promise<string[]> {
  return existsSync(folder) ? readdir(folder) : [];
}
