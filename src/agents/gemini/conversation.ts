// Gemini CLI keeps each conversation as one file, in a folder that belongs to the workspace's path.

import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { cp, mkdir, readdir, realpath, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { Usage } from '../../core/runs/outcome.js';
import type { Conversation, Transcript } from '../acp/preset.js';
import { readJsonLines } from '../json-lines.js';
import { addUsage, NO_USAGE } from '../usage.js';

const replySchema = z.object({
  id: z.string(),
  tokens: z.object({ input: z.number(), output: z.number(), thoughts: z.number().default(0) }),
});

export async function geminiConversation(
  configDir: string,
  workspace: string,
  savedDir: string,
): Promise<Conversation> {
  const root = await realpath(workspace);
  const name = `shipper-${createHash('sha256').update(root).digest('hex').slice(0, 16)}`;
  const project = join(configDir, 'tmp', name);

  // It takes the folder that names the workspace in this file, and otherwise chooses one itself.
  const chats = join(project, 'chats');
  await mkdir(chats, { recursive: true });
  await writeFile(join(project, '.project_root'), root);

  const saved = join(savedDir, 'chat.jsonl');
  const ending = (id: string) => `-${id.slice(0, 8)}.jsonl`;

  return {
    restore: (id) => cp(saved, join(chats, `session-saved${ending(id)}`)),

    async save(id) {
      // Loading a session also starts an empty file under its id.
      const [fullest] = (await readdir(chats))
        .filter((file) => file.endsWith(ending(id)))
        .map((file) => join(chats, file))
        .sort((one, other) => statSync(other).size - statSync(one).size);
      if (!fullest) throw new Error(`Gemini CLI left no file of it in ${chats}.`);

      await cp(fullest, saved);
      await rm(project, { recursive: true });
    },

    read: () => readChat(saved),
  };
}

async function readChat(file: string): Promise<Transcript> {
  // By id, because a reply is written again with each result of its tools.
  const replies = new Map<string, Usage>();

  for (const { id, tokens } of await readJsonLines(file, replySchema)) {
    replies.set(id, { inputTokens: tokens.input, outputTokens: tokens.output + tokens.thoughts });
  }
  return { total: [...replies.values()].reduce(addUsage, NO_USAGE) };
}
