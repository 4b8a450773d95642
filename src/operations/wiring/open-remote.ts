// The context of an Actions job or a hosted bot. Neither has a person's clone, so they work through
// a scratch bare repository whose remote is the repository's URL.

import { Refusal } from '../../core/refusal.js';
import { configVariables, type ConfigEntry } from '../../git/config.js';
import { Git } from '../../git/git.js';
import type { Repository } from '../../git/repository.js';
import { retriesOfRefusal } from '../../github/http/retry.js';
import type { GitHubAccess } from '../../github/http/client.js';
import { loadSettings, SETTINGS_FILE } from '../../settings/load.js';
import { resolveSettings } from '../../settings/schema.js';
import { createContext } from './create-context.js';
import type { Context } from '../context.js';

interface Parts {
  access: GitHubAccess;
  /** Made by `createScratchRepository`. */
  gitDir: string;
  disposable?: boolean;
  /** A folder with the default branch's `.shipper/`. */
  checkout: string;
  env: NodeJS.ProcessEnv;
  warn: (message: string) => void;
}

export interface Remote extends Context {
  repository: Repository;
  access: GitHubAccess;
}

export async function openRemote(parts: Parts): Promise<Remote> {
  const { access, gitDir, disposable, checkout, env, warn } = parts;
  const { settings, settingsProblem } = await settingsOrDefaults(checkout);
  if (!settings.mirror) {
    throw new Refusal(
      'invalid_settings',
      `"mirror" is false in ${SETTINGS_FILE}, which turns Shipper off on GitHub, so nothing was done. ` +
        'To use Shipper here, remove that setting. To keep only your own clone local, move it to ' +
        '.shipper/settings.local.json.',
    );
  }

  const remote = `${access.serverUrl}/${access.owner}/${access.repo}.git`;
  const repository = {
    git: new Git(gitDir, gitEnvironment(access, gitDir, env)),
    gitDir,
    remote,
    disposable,
    refusalRetries: retriesOfRefusal(access),
  };

  const context = createContext({
    repository,
    settings,
    env: { ...env, GITHUB_TOKEN: access.token },
    access: () => Promise.resolve(access),
    warn,
  });
  return { ...context, settingsProblem, repository, access };
}

/** A token as git sends it. */
export function basicCredential(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}

/** With the defaults Shipper can still stop a worker, and tell the thread what is wrong. */
async function settingsOrDefaults(
  checkout: string,
): Promise<Pick<Context, 'settings' | 'settingsProblem'>> {
  try {
    return { settings: await loadSettings(checkout) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { settings: resolveSettings(), settingsProblem: error };
  }
}

/** The token is in no file and on no command line. */
function gitEnvironment(
  { serverUrl, token }: GitHubAccess,
  gitDir: string,
  env: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv {
  const header = `http.${serverUrl}/.extraheader`;
  const config: ConfigEntry[] = [
    // An empty value drops what the machine has configured. GitHub refuses two credentials.
    ['credential.helper', ''],
    [header, ''],
    [header, `Authorization: Basic ${basicCredential(token)}`],
  ];

  return { GIT_DIR: gitDir, ...configVariables(config, Number(env.GIT_CONFIG_COUNT) || 0) };
}
