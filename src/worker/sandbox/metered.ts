// The proxy's count of tokens, and how it adds to what the agent has reported.

import * as z from 'zod';
import { listPrice } from '../../agents/claude/estimate.js';
import type { Usage } from '../../core/runs/outcome.js';

export const meteredSchema = z.object({
  input: z.number(),
  cached: z.number(),
  output: z.number(),
  /** At this price, as many tokens as their cap allows also reach the cap on dollars. */
  leastUsdPerToken: z.number(),
});

export type Metered = z.infer<typeof meteredSchema>;

/** An agent that reports a cost is capped by it, so the tokens that it left out get a price too. */
export function withUnreported(reported: Usage, metered?: Metered): Usage {
  if (!metered) return reported;

  const input = Math.max(0, metered.input - reported.inputTokens);
  const output = Math.max(0, metered.output - reported.outputTokens);
  const cacheRead = metered.input > 0 ? (input * metered.cached) / metered.input : 0;

  const usd = Math.max(
    listPrice({ input: input - cacheRead, cacheRead, cacheCreation: 0, output }),
    (input + output) * metered.leastUsdPerToken,
  );

  return {
    ...(reported.usd !== undefined && { usd: reported.usd + usd }),
    inputTokens: reported.inputTokens + input,
    outputTokens: reported.outputTokens + output,
  };
}
