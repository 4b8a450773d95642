// Claude Code, in print mode.

import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { definitionOf } from '../../core/pipeline.js';
import type { AgentDefinition, Cli, Runtime, Turn, TurnResult } from '../agent.js';
import { runCli } from '../json-events.js';
import { usedSince } from '../usage.js';
import { saveConversation, savedConversation, totalIn } from './conversation.js';
import { ClaudeEvents } from './events.js';

const KEY_VARIABLES = ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'];

const cli: Cli = {
  name: 'Claude Code',
  program: 'claude',
  npmPackage: '@anthropic-ai/claude-code',
  version: '2.1.358',
  credentials: [
    ...KEY_VARIABLES,
    ...['CLAUDE_CODE_USE_BEDROCK', 'CLAUDE_CODE_USE_VERTEX', 'CLAUDE_CODE_USE_FOUNDRY'],
  ],
  secrets: ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN'],
  login: 'claude auth login',
  variables: ['ANTHROPIC_*', 'CLAUDE_*'],
  sessionVariables: [
    ...['CLAUDE_CODE_ENTRYPOINT', 'CLAUDE_CODE_SSE_PORT', 'CLAUDE_CODE_SESSION_*'],
    ...['CLAUDE_CODE_CHILD_SESSION', 'CLAUDE_PROJECT_DIR', 'CLAUDE_ENV_FILE'],
  ],
  configFolder: '.claude',
  configVariable: 'CLAUDE_CONFIG_DIR',
  repositoryPaths: ['CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md', '.claude', '.agents', '.mcp.json'],
  api: {
    keyVariables: KEY_VARIABLES,
    urlVariable: 'ANTHROPIC_BASE_URL',
    defaultUrl: 'https://api.anthropic.com',
    paths: ['/v1/messages', '/v1/messages/count_tokens', '/v1/models'],
  },
};

const DEFAULT_VARIABLES = {
  // About half a minute of waiting for a model that is down.
  CLAUDE_CODE_MAX_RETRIES: '6',
  // Brings back the repository's cli.md, which is left out along with its settings.
  CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1',
  // Or `@/path` in anyone's words would hand that file to the model, past every permission.
  CLAUDE_CODE_DISABLE_FILE_MENTIONS: '1',
  DISABLE_AUTOUPDATER: '1',
};

/** The proxy would refuse its telemetry, and every report would then name those hosts. */
const SANDBOX_VARIABLES = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };

const READING_TOOLS = ['Read', 'Glob', 'Grep', 'Task'];
const WRITING_TOOLS = ['Edit', 'Write', 'NotebookEdit', 'WebFetch', 'WebSearch'];

export const claude = { cli, takeTurn } satisfies AgentDefinition;

async function takeTurn(turn: Turn, runtime: Runtime): Promise<TurnResult> {
  const env = { ...DEFAULT_VARIABLES, ...(runtime.sandboxed && SANDBOX_VARIABLES), ...runtime.env };
  const configDir = runtime.env[cli.configVariable] ?? join(runtime.home, cli.configFolder);

  const saved = await savedConversation(turn.stateDir);
  const before = await totalIn(saved);
  const id = randomUUID();

  // Resumed by its path, a conversation grows in that file, wherever the workspace is.
  const args = [
    ...argumentsFor(turn, runtime.model),
    ...(saved ? ['--resume', saved] : ['--session-id', id]),
  ];
  const input = saved ? turn.prompt.next : turn.prompt.whole;

  const events = new ClaudeEvents(cli, turn.onUsage);
  const { ran, cutShort } = await runCli(cli, { args, env, input }, runtime, events);

  if (saved && !cutShort && events.refusedToStart) {
    runtime.log('The saved conversation could not be resumed, so a new one starts.');
    await rm(saved);
    return takeTurn(turn, runtime);
  }

  const file = saved ?? (await saveConversation(id, configDir, turn.stateDir));
  const counted = usedSince(before, events.total ?? (await totalIn(file)));

  return {
    end: cutShort ?? events.end(ran),
    // When it is killed it saves no total.
    usage: counted.inputTokens > 0 ? counted : events.estimate.total,
  };
}

function argumentsFor(turn: Turn, model: string | undefined): string[] {
  // Unless Bash is allowed, it runs only commands that are known to read.
  const writes = definitionOf(turn.step).agent === 'writes';
  const shell = turn.withoutShell ? [] : ['Bash'];
  const tools = [...shell, ...READING_TOOLS, ...(writes ? WRITING_TOOLS : [])];

  return [
    ...['--print', '--verbose', '--output-format', 'stream-json'],
    ...['--json-schema', JSON.stringify(turn.schema)],
    // `bypassPermissions` is refused as root.
    ...['--permission-mode', 'dontAsk', '--tools', tools.join(',')],
    ...(writes ? ['--allowedTools', tools.join(',')] : []),
    // An earlier step may have written the workspace's settings, hooks and MCP servers.
    ...['--setting-sources', 'user', '--strict-mcp-config'],
    ...['--add-dir', turn.workspace, turn.contextDir],
    ...(model ? ['--model', model] : []),
    ...(turn.budgetUsd ? ['--max-budget-usd', String(turn.budgetUsd)] : []),
  ];
}
