// Claude Code, in print mode.

import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { AgentDefinition, Cli, Runtime, Turn, TurnResult } from '../agent.js';
import { runCli } from '../json-events.js';
import { promptVariables } from '../lasting.js';
import { withTurnFolder } from '../turn-folder.js';
import { usedSince } from '../usage.js';
import { argumentsFor } from './arguments.js';
import { saveConversation, savedConversation, totalIn } from './conversation.js';
import { ClaudeEvents } from './events.js';
import { reopen } from './reopen.js';

const KEY_VARIABLES = ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'];

const cli: Cli = {
  name: 'Claude Code',
  program: 'claude',
  npmPackage: '@anthropic-ai/claude-code',
  version: '2.1.358',
  installScript: 'install.cjs',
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
  repositorySettings: ['.claude/settings.json'],
  apis: [
    {
      mount: '/claude',
      keyVariables: KEY_VARIABLES,
      urlVariable: 'ANTHROPIC_BASE_URL',
      defaultUrl: 'https://api.anthropic.com',
      paths: ['/v1/messages', '/v1/messages/count_tokens', '/v1/models'],
    },
  ],
};

const DEFAULT_VARIABLES = {
  // About half a minute of waiting for a model that is down.
  CLAUDE_CODE_MAX_RETRIES: '6',
  // Or `@/path` in anyone's words would hand that file to the model, past every permission.
  CLAUDE_CODE_DISABLE_FILE_MENTIONS: '1',
  // Or a command that it puts in the background holds the turn for ten minutes.
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
  // Or what a stranger's issue made it note down would reach later steps, and the user's own sessions.
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
  // They are mostly about its own settings and screen, and their list is sent uncached in each step.
  CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: '1',
  DISABLE_AUTOUPDATER: '1',
};

/** The proxy would refuse its telemetry, and every report would then name those hosts. */
const SANDBOX_VARIABLES = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };

export const claude = { cli, takeTurn, reopen } satisfies AgentDefinition;

async function takeTurn(turn: Turn, runtime: Runtime): Promise<TurnResult> {
  const env = {
    ...DEFAULT_VARIABLES,
    ...(runtime.sandboxed && SANDBOX_VARIABLES),
    ...runtime.env,
    ...promptVariables(turn),
  };
  const configDir = runtime.env[cli.configVariable] ?? join(runtime.home, cli.configFolder);

  const saved = await savedConversation(turn.stateDir);
  const before = await totalIn(saved);
  const id = randomUUID();

  // Resumed by its path, a conversation grows in that file, wherever the workspace is.
  const conversation = saved ? ['--resume', saved] : ['--session-id', id];
  const input = saved ? turn.prompt.next : (turn.cacheable?.prompt ?? turn.prompt.whole);

  const events = new ClaudeEvents(cli, turn.onUsage);
  const { ran, cutShort } = await withTurnFolder(turn, (folder) => {
    const args = [...conversation, ...argumentsFor(turn, runtime, folder)];
    return runCli(cli, { args, env, input }, runtime, events);
  });

  const file = saved ?? (await saveConversation(id, configDir, turn.stateDir));
  const counted = usedSince(before, events.total ?? (await totalIn(file)));

  return {
    end: cutShort ?? events.end(ran),
    // When it is killed it saves no total.
    usage: counted.inputTokens > 0 ? counted : events.estimate.total,
    cannotResume: saved !== undefined && !cutShort && events.wasRejected(ran),
  };
}
