// OpenCode keeps conversations in a database that is tied to the workspace's path. So one is
// exported after each turn, as text from which secrets can be removed, and imported before the next.

import { existsSync } from 'node:fs';
import { readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { Conversation, Setup, Transcript } from '../acp/preset.js';
import { parseJson } from '../parse-json.js';
import { addUsage, NO_USAGE } from '../usage.js';

const TIMEOUT_MS = 120_000;

const count = z.number().default(0);

const messageSchema = z.object({
  id: z.string(),
  cost: count,
  tokens: z
    .object({
      input: count,
      output: count,
      reasoning: count,
      cache: z.object({ read: count, write: count }).prefault({}),
    })
    .prefault({}),
  error: z
    .object({
      name: z.string(),
      data: z.object({ message: z.string().optional(), statusCode: z.number().optional() }),
    })
    .optional(),
});

const exportSchema = z.object({ messages: z.array(z.object({ info: messageSchema })) });

/** `start` is the command line that starts OpenCode. */
export function opencodeConversation(
  { runtime, savedDir, turnDir }: Setup,
  start: string[],
  env: Record<string, string>,
): Conversation {
  const saved = join(savedDir, 'export.json');
  const output = join(turnDir, 'output');

  /** Its output goes to a file, because it can exit before a pipe has taken all of it. */
  async function run(words: string[], savesConversation = false): Promise<void> {
    const args = ['-c', 'exec "$@" > "$0"', output, ...start, ...words, '--pure'];
    const program = { command: '/bin/sh', args, env, savesConversation, timeoutMs: TIMEOUT_MS };

    const { exitCode, tail } = await runtime.run(program);
    if (exitCode !== 0) throw new Error(`\`opencode ${words.join(' ')}\` did not finish. ${tail}`);
  }

  return {
    restore: () => run(['import', saved]),
    async save(id) {
      await run(['export', id], true);
      await rename(output, saved);
    },
    read: () => readExport(saved),
  };
}

/** The protocol gives neither the status of an error nor more than the last request's tokens. */
async function readExport(file: string): Promise<Transcript> {
  const json = existsSync(file) ? await readFile(file, 'utf8') : '';
  const messages =
    exportSchema.safeParse(parseJson(json)).data?.messages.map(({ info }) => info) ?? [];

  const total = messages
    .map(({ cost, tokens: { input, output, reasoning, cache } }) => ({
      // A model whose price it does not know costs 0.
      ...(cost > 0 && { usd: cost }),
      inputTokens: input + cache.read + cache.write,
      outputTokens: output + reasoning,
    }))
    .reduce(addUsage, NO_USAGE);

  const { id = '', error } = messages.at(-1) ?? {};
  if (!error) return { total };

  const { message = error.name, statusCode } = error.data;
  const status = error.name === 'ProviderAuthError' ? 401 : statusCode;
  return { total, error: { id, status, words: message } };
}
