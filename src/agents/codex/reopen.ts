// Codex's file also sets the approval policy, the sandbox, the tools and the instructions. So a
// person gets a new thread, which has only the messages and the calls of tools.

import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { Reopening } from '../agent.js';
import { readJsonLines, writeJsonLines } from '../json-lines.js';
import { threadsIn } from './conversation.js';

const messageSchema = z.object({
  type: z.literal('message'),
  role: z.enum(['user', 'assistant']),
  content: z.array(z.looseObject({ type: z.string(), text: z.string().optional() })),
});

/** Reasoning is left out, because it is encrypted for the account that paid for it. */
const callSchema = z.object({
  type: z.string().regex(/^(function|custom_tool)_call(_output)?$/),
  call_id: z.string(),
  namespace: z.string().optional(),
  name: z.string().optional(),
  arguments: z.string().optional(),
  input: z.string().optional(),
  output: z.unknown().optional(),
});

const entrySchema = z.object({
  type: z.literal('response_item'),
  payload: z.union([messageSchema, callSchema]),
});

type Entry = z.infer<typeof entrySchema>;

export async function reopen(request: Reopening): Promise<string[] | undefined> {
  const { id, configDir, workspace } = request;

  const isThere = (await threadsIn(configDir)).some((thread) => thread.id === id);
  if (!isThere && !(await copyThread(request))) return undefined;

  // A worktree shares the trust of its repository, and would then load the branch's `.codex/`.
  const untrusted = `projects={${JSON.stringify(workspace)}={trust_level="untrusted"}}`;
  return ['resume', id, '--cd', workspace, '--config', untrusted];
}

async function copyThread({ stateDir, configDir, id, workspace, handover }: Reopening) {
  const folder = join(stateDir, 'codex');
  const [thread] = await threadsIn(folder);
  const entries = thread ? await readJsonLines(join(folder, thread.path), entrySchema) : [];
  if (entries.length === 0) return false;

  const timestamp = new Date().toISOString();
  const origin = {
    originator: 'shipper',
    cli_version: '',
    source: 'cli',
    model_provider: await providerIn(configDir),
  };
  const content = [{ type: 'input_text', text: handover }];
  const lines = [
    { type: 'session_meta', payload: { id, timestamp, cwd: workspace, ...origin } },
    ...entries.flatMap(withDisplay),
    { type: 'response_item', payload: { type: 'message', role: 'developer', content } },
  ];

  const day = join(configDir, 'sessions', ...timestamp.slice(0, 10).split('-'));
  const time = timestamp.slice(0, 19).replaceAll(':', '-');
  await mkdir(day, { recursive: true });
  await writeJsonLines(
    join(day, `rollout-${time}-${id}.jsonl`),
    lines.map((line) => ({ timestamp, ...line })),
  );
  return true;
}

/** A thread is bound to one provider, which has to be the person's own and not the job's. */
async function providerIn(configDir: string): Promise<string> {
  const file = join(configDir, 'config.toml');
  const [topLevel = ''] = existsSync(file) ? (await readFile(file, 'utf8')).split(/^\s*\[/m) : [];

  return /^\s*model_provider\s*=\s*["']([^"']+)/m.exec(topLevel)?.[1] ?? 'openai';
}

/** The model reads the items, and the screen shows the events. */
function withDisplay(entry: Entry): object[] {
  const { payload } = entry;
  if (!('role' in payload)) return [entry];

  const message = payload.content.map(({ text }) => text ?? '').join('\n');
  if (message.startsWith('<environment_context>')) return [];

  const type = payload.role === 'user' ? 'user_message' : 'agent_message';
  return [entry, { type: 'event_msg', payload: { type, message } }];
}
