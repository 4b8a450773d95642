// The context of the CLI, the MCP bridge and a local supervisor: a person's own clone.

import type { Actor } from '../../core/record/actor.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { Git } from '../../git/git.js';
import { locateClone } from '../../git/locate-clone.js';
import type { Repository } from '../../git/repository.js';
import { findAccess } from '../../github/access.js';
import type { GitHubAccess } from '../../github/http/client.js';
import { cloneUrl } from '../../github/remote-url.js';
import { loadSettings } from '../../settings/load.js';
import type { Context } from '../context.js';
import { createContext, once } from './create-context.js';
import { guardAgainstOlderAction } from './older-action.js';

export interface Surroundings {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Shipper's installation. */
  root: string;
  warn: (message: string) => void;
}

export interface Clone extends Context {
  repository: Repository;
  /** The top of the working tree. */
  checkout: string;
  access(): Promise<GitHubAccess>;
  /** The person at this clone. */
  actor(origin: 'cli' | 'mcp'): Promise<Actor>;
}

export async function openClone({ cwd, env, root, warn }: Surroundings): Promise<Clone> {
  const { checkout, gitDir } = await locateClone(cwd);
  const settings = await loadSettings(checkout);

  const git = new Git(checkout);
  const remoteUrl = settings.mirror ? await urlOf(git, settings.remote) : '';
  const repository = { git, gitDir, remote: settings.mirror ? settings.remote : undefined };

  const access = once(() => findAccess({ remoteUrl, env }));
  const local = { checkout, root };
  const context = createContext({ repository, settings, env, access, local, warn });

  async function actor(origin: 'cli' | 'mcp'): Promise<Actor> {
    const login = settings.mirror ? await loginOf(context) : undefined;
    if (login) return { name: login, origin };

    // The suffix keeps GitHub from taking the name for somebody's login.
    const name = (await git.ask(['config', 'user.name'])) ?? env.USER ?? 'you';
    return { name: settings.mirror ? `${name} (git)` : name, origin };
  }

  const store = settings.mirror
    ? guardAgainstOlderAction(context.store, { git, settings, root })
    : context.store;

  return { ...context, store, repository, checkout, access, actor };
}

async function urlOf(git: Git, remote: string): Promise<string> {
  const url = await cloneUrl(git, remote);
  if (url) return url;

  throw new Refusal(
    'not_a_repository',
    `This repository has no remote named ${remote}, where Shipper keeps its records. Add it, or run ` +
      '`shipper init --local` to work without GitHub.',
  );
}

/** A stop must work while GitHub's API does not. */
async function loginOf(context: Context): Promise<string | undefined> {
  try {
    return await (await context.forge()).tracker?.self();
  } catch (error) {
    // The command itself reports a missing token, when it first needs one.
    if (error instanceof Refusal && error.code === 'no_token') return undefined;

    context.warn(
      `Your GitHub login could not be read, so your name in git is used. ${messageOf(error)}`,
    );
    return undefined;
  }
}
