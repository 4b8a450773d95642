// Claude Code gives its cost only as it exits. For a turn that is killed, the messages have to do.

import * as z from 'zod';
import type { Usage } from '../../core/runs/outcome.js';
import { addUsage, NO_USAGE } from '../usage.js';

const tokens = z
  .number()
  .nullish()
  .transform((count) => count ?? 0);

export const messageUsageSchema = z.object({
  input_tokens: tokens,
  cache_read_input_tokens: tokens,
  cache_creation_input_tokens: tokens,
  output_tokens: tokens,
});

type MessageUsage = z.infer<typeof messageUsageSchema>;

/** For a million tokens of Opus. A smaller model costs less, so the cap errs on the safe side. */
const DOLLARS = { input: 4, cacheRead: 0.4, cacheCreation: 5, output: 20 };

const CHARACTERS_PER_TOKEN = 4;

export class UsageEstimate {
  /** By message id, because each block of a message repeats its usage. */
  private readonly messages = new Map<string, { usage: MessageUsage; characters: number }>();

  add(id: string, usage: MessageUsage, blocks: unknown[]): void {
    const earlier = this.messages.get(id)?.characters ?? 0;
    this.messages.set(id, { usage, characters: earlier + JSON.stringify(blocks).length });
  }

  get total(): Usage {
    return [...this.messages.values()].map(priced).reduce(addUsage, NO_USAGE);
  }
}

function priced({ usage, characters }: { usage: MessageUsage; characters: number }): Usage {
  const { input_tokens: input, cache_read_input_tokens: cacheRead } = usage;
  const { cache_creation_input_tokens: cacheCreation } = usage;

  // Claude Code's own messages, such as an error, came from no model.
  const inputTokens = input + cacheRead + cacheCreation;
  if (inputTokens === 0) return NO_USAGE;

  // A message's count of output is from when it began.
  const output = Math.max(usage.output_tokens, Math.ceil(characters / CHARACTERS_PER_TOKEN));

  return {
    usd: listPrice({ input, cacheRead, cacheCreation, output }),
    inputTokens,
    outputTokens: output,
  };
}

/** In dollars, for these numbers of tokens. */
export function listPrice({ input, cacheRead, cacheCreation, output }: typeof DOLLARS): number {
  const microdollars =
    input * DOLLARS.input +
    cacheRead * DOLLARS.cacheRead +
    cacheCreation * DOLLARS.cacheCreation +
    output * DOLLARS.output;

  return microdollars / 1e6;
}
