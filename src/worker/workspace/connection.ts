// Lends the repository's credentials to the git that fills a new workspace. They are passed as
// variables, before anything untrusted has run there, so none stays behind.

import { configVariables, readConfig, type ConfigEntry } from '../../git/config.js';
import { Git } from '../../git/git.js';
import type { Job } from '../job.js';
import { NO_USER_CONFIG } from './config.js';

/** The settings that say how a server is reached, and none that says what a checkout holds. */
const TRANSPORT =
  /^(credential|http|url|protocol|ssh|safe)\.|^core\.(sshcommand|askpass|gitproxy)$|^lfs\.(url|.+\..+)$/;

/** The repository that a workspace is made from. */
export type Source = Pick<Job, 'repository' | 'settings' | 'checkout' | 'env'>;

export interface Connection {
  /** Where the repository came from, without a password. A relative address starts there. */
  origin: string;
  gitIn(folder: string, more?: ConfigEntry[]): Git;
}

export async function connect({
  repository,
  settings,
  checkout,
  env,
}: Source): Promise<Connection> {
  const { git, remote } = repository;
  const [transport, named] = await Promise.all([
    readConfig(git, TRANSPORT),
    git.ask(['config', `remote.${remote ?? settings.remote}.url`]),
  ]);

  const address = named ?? remote ?? checkout;
  const [, scheme = '', login, host = ''] = /^(https?:\/\/)([^/]*@)?([^/]+\/)/.exec(address) ?? [];
  const server = scheme + host;

  if (server) {
    // Whoever clones over HTTPS may have no SSH key, and a job has none.
    const target = `url.${scheme}${login ?? ''}${host}.insteadOf`;
    const { hostname } = new URL(server);
    transport.push([target, `git@${hostname}:`], [target, `ssh://git@${hostname}/`]);
    if (login) transport.push([target, server]);
  }

  const token = env.SHIPPER_SUBMODULE_TOKEN?.trim();
  if (token && server) {
    const header = `http.${server}.extraheader`;
    const credential = Buffer.from(`x-access-token:${token}`).toString('base64');
    transport.push([header, ''], [header, `Authorization: Basic ${credential}`]);
  }

  return {
    origin: login ? address.replace(login, '') : address,
    gitIn: (folder, more = []) =>
      new Git(folder, {
        ...NO_USER_CONFIG,
        ...configVariables([...transport, ...more]),
        GIT_CONFIG_PARAMETERS: undefined,
        GIT_TEMPLATE_DIR: '',
        GIT_LFS_SKIP_SMUDGE: undefined,
      }),
  };
}
