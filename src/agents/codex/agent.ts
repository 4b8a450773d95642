// Codex, through `codex exec`.

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { AgentDefinition, Cli, Runtime, Turn, TurnResult } from '../agent.js';
import { runCli } from '../json-events.js';
import { promptVariables } from '../lasting.js';
import { isRejection } from '../model-failure.js';
import { addUsage, usedSince } from '../usage.js';
import { execOptions } from './arguments.js';
import { messagesToUser, restoreThread, saveThread, totalIn } from './conversation.js';
import { CodexEvents } from './events.js';
import { mcpServersFor } from './mcp-servers.js';
import { reopen } from './reopen.js';
import { strictSchema } from './strict-schema.js';

const KEY_VARIABLES = ['OPENAI_API_KEY', 'CODEX_API_KEY'];

const cli: Cli = {
  name: 'Codex',
  program: 'codex',
  npmPackage: '@openai/codex',
  version: '0.177.3',
  credentials: KEY_VARIABLES,
  secrets: ['OPENAI_API_KEY'],
  login: 'codex login',
  variables: ['OPENAI_*', 'CODEX_*'],
  sessionVariables: ['CODEX_SANDBOX*', 'CODEX_THREAD_ID', 'CODEX_SESSION_ID'],
  configFolder: '.codex',
  configVariable: 'CODEX_HOME',
  repositoryPaths: ['AGENTS.md', 'AGENTS.override.md', 'CLAUDE.md', '.agents', '.codex'],
  apis: [
    {
      mount: '/codex',
      keyVariables: KEY_VARIABLES,
      urlVariable: 'OPENAI_BASE_URL',
      defaultUrl: 'https://api.openai.com/v1',
      paths: ['/responses', '/responses/compact', '/chat/completions', '/models'],
    },
  ],
};

export const codex = { cli, takeTurn, reopen } satisfies AgentDefinition;

const NOBODY_SAW_IT =
  'Nobody saw the message that you sent with `send_message_to_user_async`, nor your last report. ' +
  'If the message asked something, report `ask` with that question. Otherwise give your report ' +
  'again, with what people need to know in `message`.';

/** Its tool for messages to the user cannot be turned off, so a question in one is asked for again. */
async function takeTurn(turn: Turn, runtime: Runtime): Promise<TurnResult> {
  const { hasSentMessage, ...first } = await exec(turn, runtime);
  if (!hasSentMessage || first.end.kind !== 'finished') return first;

  const second = await exec({ ...turn, prompt: { ...turn.prompt, next: NOBODY_SAW_IT } }, runtime);
  return { end: second.end, usage: addUsage(first.usage, second.usage) };
}

async function exec(turn: Turn, runtime: Runtime) {
  const env = { ...runtime.env, ...mcpServersFor(runtime).env, ...promptVariables(turn) };

  // `codex exec` takes its key from this variable alone.
  if (env.OPENAI_API_KEY && !env.CODEX_API_KEY) env.CODEX_API_KEY = env.OPENAI_API_KEY;

  const home = env[cli.configVariable] ?? join(runtime.home, cli.configFolder);
  const folder = join(turn.stateDir, 'codex');
  await mkdir(folder, { recursive: true });

  const schemaFile = join(folder, 'schema.json');
  await writeFile(schemaFile, JSON.stringify(strictSchema(turn.cacheable?.schema ?? turn.schema)));

  const saved = await restoreThread(folder, home);
  const before = await totalIn(saved?.file);
  const sentBefore = await messagesToUser(saved?.file);

  const args = [
    ...['exec', ...execOptions(turn, runtime)],
    ...(saved ? ['resume', saved.id] : []),
    ...['--json', '--output-schema', schemaFile, '--skip-git-repo-check'],
    '-',
  ];
  const input = saved ? turn.prompt.next : (turn.cacheable?.prompt ?? turn.prompt.whole);

  const events = new CodexEvents(cli);
  const { ran, cutShort } = await runCli(cli, { args, env, input }, runtime, events);

  const file = events.thread && (await saveThread(events.thread, home, folder));
  const end = cutShort ?? events.end(ran);
  const didNotLoad = !cutShort && !events.thread && /resume|rollout|thread/i.test(ran.tail);

  return {
    end,
    usage: usedSince(before, events.total ?? (await totalIn(file))),
    cannotResume: saved !== undefined && (didNotLoad || isRejection(end)),
    hasSentMessage: (await messagesToUser(file)) > sentBefore,
  };
}
