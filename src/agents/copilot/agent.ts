// GitHub Copilot CLI, through the Agent Client Protocol.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { turnsWith } from '../acp/agent.js';
import type { Launch, Setup } from '../acp/preset.js';
import type { AgentDefinition, Cli, McpServer } from '../agent.js';
import { APIS, GITHUB_TOKEN, PROVIDER_KEYS } from './apis.js';
import { copilotConversation } from './conversation.js';

/** Denying them is not enough: the model would still see them, and spend its turn on them. */
const SHELL_TOOLS = ['bash', 'read_bash', 'stop_bash', 'list_bash'];

const GUIDANCE = [
  ...['AGENTS.md', 'CLAUDE.md', 'GEMINI.md', '.agents', '.claude'],
  ...[
    '.github/copilot-instructions.md',
    '.github/instructions',
    '.github/skills',
    '.github/agents',
  ],
];

/** It runs a repository's hooks even in a folder that it does not trust. */
const SETTINGS = [
  ...['.github/hooks', '.github/copilot', '.github/extensions', '.github/lsp.json'],
  ...['.github/mcp.json', '.mcp.json', '.claude/settings.json', '.claude/settings.local.json'],
];

const cli: Cli = {
  name: 'Copilot CLI',
  program: 'copilot',
  npmPackage: '@github/copilot',
  version: '1.0.102',
  credentials: [GITHUB_TOKEN, ...PROVIDER_KEYS],
  secrets: [GITHUB_TOKEN],
  login: 'copilot login',
  variables: ['COPILOT_*'],
  sessionVariables: ['COPILOT_AGENT_*', 'COPILOT_CLI*', 'COPILOT_LOADER_PID', 'COPILOT_RUN_APP'],
  configFolder: '.copilot',
  configVariable: 'COPILOT_HOME',
  repositoryPaths: [...GUIDANCE, ...SETTINGS],
  repositorySettings: SETTINGS,
  apis: APIS,
};

export const copilot = { cli, takeTurn: turnsWith({ cli, prepare }) } satisfies AgentDefinition;

async function prepare(setup: Setup): Promise<Launch> {
  const { turn, runtime, access, savedDir, turnDir } = setup;
  const { model, effort } = runtime;

  // Through the protocol, it takes only servers that have a URL.
  const serversFile = join(turnDir, 'mcp-config.json');
  const servers = Object.entries(setup.mcpServers).map(
    ([name, server]) => [name, listed(server)] as const,
  );
  await writeFile(serversFile, JSON.stringify({ mcpServers: Object.fromEntries(servers) }));

  const denied = [...(access.edits ? [] : ['write']), ...(access.commands ? [] : ['shell', 'url'])];
  const hidden = [
    // It would send the code to GitHub's index.
    'semantic_code_search',
    ...(access.commands ? [] : SHELL_TOOLS),
    // It looks up each host's address first, which nothing in the sandbox can.
    ...(runtime.sandboxed ? ['web_fetch'] : []),
  ];
  const home = runtime.env.COPILOT_HOME ?? join(runtime.home, cli.configFolder);

  return {
    args: [
      ...['--acp', '--no-auto-update', '--no-ask-user', '--disable-client-telemetry'],
      // A worker reaches its model and nothing else of the user's account.
      ...['--disable-builtin-mcps', '--no-remote-export'],
      ...['--additional-mcp-config', `@${serversFile}`, '--allow-all-mcp-server-instructions'],
      ...['--add-dir', turn.contextDir, ...(access.commands ? [] : ['--disallow-temp-dir'])],
      ...denied.map((kind) => `--deny-tool=${kind}`),
      ...hidden.map((tool) => `--excluded-tools=${tool}`),
      ...(model ? ['--model', model] : []),
      ...(effort ? ['--reasoning-effort', effort] : []),
      ...runtime.args,
    ],
    // This is also what makes it trust the repository's MCP servers.
    env: { ...runtime.env, COPILOT_ALLOW_ALL: String(turn.fullAbilities === true) },
    session: {},
    conversation: copilotConversation(home, savedDir),
  };
}

function listed(server: McpServer) {
  return { type: 'url' in server ? 'http' : 'local', tools: ['*'], ...server };
}
