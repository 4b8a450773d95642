// A clone as `doctor` and `uninstall` see it. Both have to work where little else does.

import { messageOf, Refusal } from '../core/refusal.js';
import { Git } from '../git/git.js';
import type { Repository } from '../git/repository.js';
import { findAccess } from '../github/access.js';
import { connect, type GitHub } from '../github/http/client.js';
import { locateClone } from '../git/locate-clone.js';
import type { Surroundings } from '../operations/wiring/open-clone.js';
import type { Remote } from '../operations/wiring/open-remote.js';
import { parseWithComments } from '../settings/parse.js';
import { loadSettings, LOCAL_SETTINGS_FILE, readText, SETTINGS_FILE } from '../settings/load.js';
import { requestTimeoutIn } from '../settings/request-timeout.js';
import { resolveSettings, settingsSchema, type Settings } from '../settings/schema.js';
import { hostingOf, type Hosting } from './hosting.js';
import { WorkingTree } from './working-tree.js';

const GIT_TIMEOUT_MS = 30_000;

export interface Project extends Repository {
  tree: WorkingTree;
  installation: WorkingTree;
  env: NodeJS.ProcessEnv;
  settings: Settings;
  /** The settings are then those that could still be read. */
  settingsProblem?: string;
  hosting: Hosting;
  /** For a git command that reaches the remote. */
  timeoutMs: number;
}

export async function openProject({
  cwd,
  env,
  root,
}: Omit<Surroundings, 'warn'>): Promise<Project> {
  const { checkout, gitDir } = await locateClone(cwd);
  const git = new Git(checkout);

  const loaded = await loadSettings(checkout).then(
    (settings) => ({ settings }),
    (error: unknown) => ({
      settings: salvageSettings(checkout),
      settingsProblem: messageOf(error),
    }),
  );
  const { mirror, remote } = loaded.settings;
  const hosting = await hostingOf(git, remote, env);

  return {
    ...loaded,
    git,
    gitDir,
    remote: mirror && hosting.kind !== 'none' ? remote : undefined,
    tree: new WorkingTree(checkout),
    installation: new WorkingTree(root),
    env,
    hosting,
    timeoutMs: requestTimeoutIn(env) ?? GIT_TIMEOUT_MS,
  };
}

/** The same view from an Actions job, whose repository is a scratch one. */
export function projectOfJob(
  { repository, settings, access }: Remote,
  { checkout, root, env }: Pick<Surroundings, 'root' | 'env'> & { checkout: string },
): Project & { remote: string } {
  const webUrl = `${access.serverUrl}/${access.owner}/${access.repo}`;
  const { remote = webUrl } = repository;

  return {
    ...{ ...repository, remote, settings, env },
    tree: new WorkingTree(checkout),
    installation: new WorkingTree(root),
    hosting: { kind: 'cloud', remoteUrl: remote, webUrl },
    timeoutMs: requestTimeoutIn(env) ?? GIT_TIMEOUT_MS,
  };
}

export async function connectTo({ hosting, env }: Project): Promise<GitHub> {
  const remoteUrl = hosting.kind === 'none' ? '' : hosting.remoteUrl;
  return connect(await findAccess({ remoteUrl, env }));
}

/** The plain defaults would take a local repository with one wrong key to the network. */
function salvageSettings(checkout: string): Settings {
  const entries = [SETTINGS_FILE, LOCAL_SETTINGS_FILE].flatMap((file) => {
    try {
      const { json } = parseWithComments(readText(checkout, file));
      return typeof json === 'object' && json ? Object.entries<unknown>({ ...json }) : [];
    } catch (error) {
      // A file that cannot be read at all gives no settings. `settingsProblem` says why.
      if (error instanceof Refusal) return [];
      throw error;
    }
  });

  const valid = entries.filter(
    ([key, value]) => settingsSchema.safeParse({ [key]: value }).success,
  );
  const settings = resolveSettings(Object.fromEntries(valid));
  return settings.mirror ? settings : { ...settings, runner: 'local' };
}
