// Codex resumes a thread only from its own home, which also holds the user's login. So the thread's
// one file is copied in before a turn and out after it, under the same relative path.

import { existsSync } from 'node:fs';
import { cp, open, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { Usage } from '../../core/runs/outcome.js';
import { savedTotal } from '../usage.js';

const THREAD_FILE = /rollout-[^/]*([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\.jsonl$/;

export const tokensSchema = z
  .object({ input_tokens: z.number(), output_tokens: z.number() })
  .transform((used) => ({ inputTokens: used.input_tokens, outputTokens: used.output_tokens }));

const tokenCountSchema = z
  .object({ payload: z.object({ info: z.object({ total_token_usage: tokensSchema }) }) })
  .transform(({ payload }) => payload.info.total_token_usage);

export function totalIn(file: string | undefined): Promise<Usage> {
  return savedTotal(file, '"token_count"', tokenCountSchema);
}

/** Its events do not tell these from the model's other words. */
export async function messagesToUser(file: string | undefined): Promise<number> {
  const isOne = (line: string) =>
    line.includes('"name":"send_message_to_user_async"') && line.includes('"function_call"');

  let count = 0;
  if (file) for await (const line of (await open(file)).readLines()) if (isOne(line)) count += 1;
  return count;
}

export async function restoreThread(folder: string, home: string) {
  const [thread] = await threadsIn(folder);
  if (!thread) return undefined;

  const file = join(folder, thread.path);
  await cp(file, join(home, thread.path));
  return { id: thread.id, file };
}

/** Returns the saved file, which replaces any earlier one. */
export async function saveThread(id: string, home: string, folder: string) {
  const thread = (await threadsIn(home)).find((found) => found.id === id);
  if (!thread) return undefined;

  const file = join(folder, thread.path);
  await rm(join(folder, 'sessions'), { recursive: true, force: true });
  await cp(join(home, thread.path), file);
  return file;
}

export async function threadsIn(folder: string): Promise<{ id: string; path: string }[]> {
  const sessions = join(folder, 'sessions');
  const paths = existsSync(sessions) ? await readdir(sessions, { recursive: true }) : [];

  return paths.flatMap((path) => {
    const id = THREAD_FILE.exec(path)?.[1];
    return id ? [{ id, path: join('sessions', path) }] : [];
  });
}
