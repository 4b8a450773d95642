// Copilot CLI keeps a folder for each session in its home, which also holds the user's login.

import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { Conversation, Transcript } from '../acp/preset.js';
import { readJsonLines } from '../json-lines.js';
import { addUsage, NO_USAGE } from '../usage.js';

const tokens = z.number().default(0);

const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('user.message') }),
  z.object({
    type: z.literal('session.usage_record'),
    data: z.object({ usage: z.object({ inputTokens: tokens, outputTokens: tokens }) }),
  }),
  z.object({
    type: z.literal('session.error'),
    id: z.string(),
    data: z.object({
      errorType: z.string(),
      errorCode: z.string().optional(),
      message: z.string(),
      statusCode: z.number().optional(),
    }),
  }),
]);

/** For an error that comes without the model's own status. */
const STATUSES: Partial<Record<string, number>> = {
  authentication: 401,
  quota: 402,
  rate_limit: 429,
};

export function copilotConversation(home: string, savedDir: string): Conversation {
  const saved = join(savedDir, 'session');
  const inHome = (id: string) => join(home, 'session-state', id);

  return {
    restore: (id) => replace(inHome(id), saved),
    async save(id) {
      await replace(saved, inHome(id));
      await rm(inHome(id), { recursive: true });
    },
    read: () => readEvents(join(saved, 'events.jsonl')),
  };
}

/** The locks name processes of this machine. */
async function replace(folder: string, source: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await cp(source, folder, { recursive: true, filter: (path) => !path.endsWith('.lock') });
}

/** In the protocol, a model's error looks like any other end of a turn. Only these events tell. */
async function readEvents(file: string): Promise<Transcript> {
  const transcript: Transcript = { total: NO_USAGE };

  for (const event of await readJsonLines(file, eventSchema)) {
    if (event.type === 'session.error') {
      const { errorType, errorCode, message, statusCode = STATUSES[errorType] } = event.data;
      const words = errorCode ? `${message} (${errorCode})` : message;
      transcript.error = { id: event.id, status: statusCode, words };
      continue;
    }

    transcript.error = undefined;
    if ('data' in event) transcript.total = addUsage(transcript.total, event.data.usage);
  }
  return transcript;
}
