// OpenCode, through the Agent Client Protocol.

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { turnsWith } from '../acp/agent.js';
import type { Launch, Setup } from '../acp/preset.js';
import type { AgentDefinition, Cli } from '../agent.js';
import { configurationFor, permissionsFor } from './configuration.js';
import { opencodeConversation } from './conversation.js';
import { APIS, objection, PROVIDER_KEYS, PROVIDER_URLS, withoutOtherKeys } from './providers.js';

const cli: Cli = {
  name: 'OpenCode',
  program: 'opencode',
  npmPackage: 'opencode-ai',
  version: '1.19.5',
  installScript: 'postinstall.mjs',
  credentials: PROVIDER_KEYS,
  secrets: ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'GEMINI_API_KEY', 'OPENCODE_API_KEY'],
  login: 'opencode auth login',
  variables: ['OPENCODE_*', ...PROVIDER_KEYS, ...PROVIDER_URLS],
  sessionVariables: ['OPENCODE_PID', 'OPENCODE_CLIENT', 'OPENCODE_SERVER_*'],
  configFolder: '.opencode',
  configVariable: 'OPENCODE_CONFIG_DIR',
  repositoryPaths: [
    ...['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md', '.agents', '.claude'],
    ...['.opencode', 'opencode.json', 'opencode.jsonc'],
  ],
  apis: APIS,
  objection,
};

/** The proxy would refuse these downloads, and every report would then name their hosts. */
const SANDBOX_VARIABLES = {
  OPENCODE_DISABLE_MODELS_FETCH: '1',
  OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
};

export const opencode = { cli, takeTurn: turnsWith({ cli, prepare }) } satisfies AgentDefinition;

async function prepare(setup: Setup): Promise<Launch> {
  const { turn, runtime, mcpServers, turnDir } = setup;
  const { model, effort } = runtime;
  const given = withoutOtherKeys(runtime.env, model);

  const env = {
    ...(runtime.sandboxed && SANDBOX_VARIABLES),
    ...given,
    ...(await usersConfiguration(given, turnDir)),
    // Only this one outranks the repository's, which could otherwise publish the conversation.
    OPENCODE_CONFIG_CONTENT: JSON.stringify(await configurationFor(setup, given)),
    OPENCODE_PERMISSION: JSON.stringify(permissionsFor(setup)),
    OPENCODE_DISABLE_PROJECT_CONFIG: String(!turn.fullAbilities),
    OPENCODE_DISABLE_AUTOUPDATE: '1',
    // A new one, so that it holds only the conversation as it was saved.
    OPENCODE_DB: join(turnDir, 'opencode.db'),
  };

  const prefix = runtime.sandboxed ? await withoutPluginDownload(turnDir) : [];
  const start = [...prefix, runtime.command];
  const [command, ...args] = [...start, 'acp', '--pure', ...runtime.args];

  return {
    command,
    args,
    env,
    session: { mcpServers, model, effort },
    conversation: opencodeConversation(setup, start, env),
  };
}

/** Shipper takes the variable for inline configuration, so what the user has there moves to a file. */
async function usersConfiguration(env: Record<string, string>, turnDir: string) {
  if (!env.OPENCODE_CONFIG_CONTENT) return undefined;
  if (env.OPENCODE_CONFIG) {
    throw new Refusal(
      'invalid_settings',
      'OPENCODE_CONFIG and OPENCODE_CONFIG_CONTENT are both set, and Shipper needs one of them. Put all of your configuration in the other.',
    );
  }

  const file = join(turnDir, 'opencode.json');
  await writeFile(file, env.OPENCODE_CONFIG_CONTENT);
  return { OPENCODE_CONFIG: file };
}

/** Even with no plugins, it installs their library into its own folder unless that looks done. */
async function withoutPluginDownload(turnDir: string): Promise<string[]> {
  const folder = join(turnDir, 'config', 'opencode');
  const lock = { packages: { '': { dependencies: { '@opencode-ai/plugin': '*' } } } };

  await mkdir(join(folder, 'node_modules'), { recursive: true });
  await writeFile(join(folder, 'package-lock.json'), JSON.stringify(lock));

  // The sandbox would drop this variable from the environment.
  return ['env', `XDG_CONFIG_HOME=${join(turnDir, 'config')}`];
}
