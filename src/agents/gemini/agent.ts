// Gemini CLI, through the Agent Client Protocol.

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { turnsWith } from '../acp/agent.js';
import type { Launch, Setup } from '../acp/preset.js';
import type { AgentDefinition, Cli } from '../agent.js';
import { geminiConversation } from './conversation.js';

/** Each variable that signs it in, and what its settings call that way. */
const SIGN_INS = { GOOGLE_GENAI_USE_VERTEXAI: 'vertex-ai', GEMINI_API_KEY: 'gemini-api-key' };

const cli: Cli = {
  name: 'Gemini CLI',
  program: 'gemini',
  npmPackage: '@google/gemini-cli',
  version: '0.72.0',
  credentials: Object.keys(SIGN_INS),
  secrets: ['GEMINI_API_KEY'],
  login: 'gemini',
  variables: ['GEMINI_*', 'GOOGLE_GEMINI_BASE_URL', 'GOOGLE_GENAI_*', 'GOOGLE_CLOUD_*'],
  sessionVariables: [
    'GEMINI_CLI',
    'GEMINI_CLI_IDE_*',
    'GEMINI_CLI_IN_SHELL',
    'GEMINI_CLI_NESTED_*',
  ],
  configFolder: '.gemini',
  configVariable: 'GEMINI_CLI_HOME',
  repositoryPaths: ['GEMINI.md', 'AGENTS.md', '.gemini', '.agents'],
  repositorySettings: ['.gemini/settings.json', '.gemini/.env'],
  apis: [
    {
      mount: '/gemini',
      keyVariables: ['GEMINI_API_KEY'],
      urlVariable: 'GOOGLE_GEMINI_BASE_URL',
      defaultUrl: 'https://generativelanguage.googleapis.com',
      paths: ['streamGenerateContent', 'generateContent', 'countTokens'].map(
        (method) => `/v1beta/models/*:${method}`,
      ),
    },
  ],
};

const SETTINGS = {
  // The worker waits for a model that is down, and parks the step if that takes long.
  general: { maxAttempts: 2, enableAutoUpdate: false, sessionRetention: { enabled: false } },
  context: { fileName: ['GEMINI.md', 'AGENTS.md'] },
  privacy: { usageStatisticsEnabled: false },
  advanced: { ignoreLocalEnv: true },
};

export const gemini = { cli, takeTurn: turnsWith({ cli, prepare }) } satisfies AgentDefinition;

async function prepare(setup: Setup): Promise<Launch> {
  const { turn, runtime, mcpServers, savedDir, turnDir } = setup;
  const home = await homeFor(setup);

  const policy = join(turnDir, 'policy.toml');
  await writeFile(policy, policyFor(setup));

  const ownServers = Object.keys(mcpServers).map((name) => `--allowed-mcp-server-names=${name}`);

  return {
    args: [
      ...['--acp', '--approval-mode=default', `--admin-policy=${policy}`],
      `--include-directories=${turn.contextDir}`,
      ...(turn.fullAbilities ? [] : ownServers),
      ...(runtime.model ? [`--model=${runtime.model}`] : []),
      ...runtime.args,
    ],
    env: {
      // Once it is set, a `.env` file in the workspace cannot send the key elsewhere.
      GOOGLE_GEMINI_BASE_URL: '',
      ...runtime.env,
      GEMINI_CLI_HOME: home,
      GEMINI_CLI_NO_RELAUNCH: 'true',
      // Without trust it loads nothing from the workspace, and starts no MCP server at all.
      GEMINI_CLI_TRUST_WORKSPACE: String(!turn.withoutShell),
    },
    session: { mcpServers, effort: runtime.effort },
    conversation: await geminiConversation(join(home, cli.configFolder), turn.workspace, savedDir),
  };
}

/** It takes settings only from its home. So it gets a new one, unless it needs the user's login. */
async function homeFor({ runtime, turnDir }: Setup): Promise<string> {
  const [, selectedType] = Object.entries(SIGN_INS).find(([name]) => runtime.env[name]) ?? [];
  if (!selectedType) return runtime.env.GEMINI_CLI_HOME ?? runtime.home;

  const folder = join(turnDir, cli.configFolder);
  await mkdir(folder);
  await writeFile(
    join(folder, 'settings.json'),
    JSON.stringify({ ...SETTINGS, security: { auth: { selectedType } } }),
  );
  return turnDir;
}

/** It runs the commands that it knows only read, and asks about the others. */
function policyFor({ turn, runtime, access: { edits, commands } }: Setup): string {
  const denied = [
    // Nobody would see the question, or approve of leaving that mode.
    ...['ask_user', 'enter_plan_mode'],
    ...(edits ? [] : ['write_file', 'replace']),
    ...(commands ? [] : ['web_fetch', 'google_web_search']),
    // Its provider would fetch any page for it, past the hosts that the sandbox allows.
    ...(runtime.sandboxed ? ['web_fetch'] : []),
    ...(turn.withoutShell ? ['run_shell_command'] : []),
  ];
  return `[[rule]]\ntoolName = ${JSON.stringify(denied)}\ndecision = "deny"\npriority = 999\n`;
}
