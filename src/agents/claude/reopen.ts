// Claude Code's file also sets the permission mode, the system prompt, the folder and scheduled
// tasks. So a person gets a new one, which has only the messages.

import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { Reopening } from '../agent.js';
import { readJsonLines, writeJsonLines } from '../json-lines.js';
import { savedConversation } from './conversation.js';

/** Thinking is left out, because it is signed for the account that paid for it. */
const KEPT_BLOCKS = ['text', 'image', 'tool_use', 'tool_result'];

const blocksSchema = z
  .array(z.looseObject({ type: z.string() }))
  .transform((blocks) => blocks.filter(({ type }) => KEPT_BLOCKS.includes(type)));

const entrySchema = z.object({
  type: z.enum(['user', 'assistant']),
  isSidechain: z.literal(false).optional(),
  isMeta: z.boolean().optional(),
  isCompactSummary: z.boolean().optional(),
  timestamp: z.iso.datetime(),
  message: z.object({
    id: z.string().optional(),
    role: z.enum(['user', 'assistant']),
    content: z.union([z.string(), blocksSchema]),
    stop_reason: z.string().nullish(),
    usage: z.object({ input_tokens: z.number(), output_tokens: z.number() }).optional(),
  }),
});

export async function reopen(request: Reopening): Promise<string[] | undefined> {
  const file = join(request.keptDir, `${request.id}.jsonl`);
  if (!existsSync(file) && !(await copyMessages(request, file))) return undefined;

  return [
    ...['--resume', file, '--append-system-prompt', request.handover],
    // The branch's settings, hooks and MCP servers would run at once, and so could the user's
    // own servers, which start in this folder.
    ...['--setting-sources', 'user', '--strict-mcp-config'],
  ];
}

async function copyMessages({ stateDir, id, workspace }: Reopening, file: string) {
  const saved = await savedConversation(stateDir);
  const all = saved ? await readJsonLines(saved, entrySchema) : [];

  const summary = all.findLastIndex(({ isCompactSummary }) => isCompactSummary);
  const entries = all
    .slice(Math.max(0, summary))
    .filter(({ message }) => message.content.length > 0)
    .map((entry) => ({ ...entry, uuid: randomUUID(), sessionId: id, cwd: workspace }));
  if (entries.length === 0) return false;

  const parentOf = (index: number) => entries[index - 1]?.uuid ?? null;
  await writeJsonLines(
    file,
    entries.map((entry, index) => ({ parentUuid: parentOf(index), ...entry })),
  );
  return true;
}
