// Gives a hosted bot a context for each delivery, in any repository that its App is installed on.

import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Probot } from 'probot';
import { createScratchRepository } from '../git/scratch-repository.js';
import { accessWith } from '../github/access.js';
import { API_VERSION, connect, type GitHub, type GitHubAccess } from '../github/http/client.js';
import { readFile } from '../github/contents.js';
import { gitHubTracker } from '../github/issues/tracker.js';
import type { Context } from '../operations/context.js';
import { openRemote } from '../operations/wiring/open-remote.js';
import { SETTINGS_FILE } from '../settings/load.js';
import { wordsIn, type Source } from './app.js';

/** A token must outlast the delivery that gets it. */
const TOKEN_MARGIN_MS = 15 * 60_000;

/** As in the workflow's `if`. */
const BRAKE = /[/@]shipper[^]*(stop|pause)/i;

interface Token {
  token: string;
  expires_at: string;
}

export class Repositories {
  /** By GitHub's id, which a repository keeps when it is renamed. */
  private readonly gitDirs = new Map<number, Promise<string>>();
  private readonly tokens = new Map<string, Promise<Token>>();

  constructor(
    private readonly probot: Probot,
    private readonly folder: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** Undefined if Shipper is paused there, unless this may be a brake. It has no claimant, so work is dispatched. */
  async open(source: Source, warn: Context['warn']): Promise<Context | undefined> {
    const access = await this.accessTo(source);
    const github = connect(access);
    const paused = await gitHubTracker(github).isPaused();
    if (paused && !BRAKE.test(wordsIn(source))) return undefined;

    const gitDir = await this.gitDirOf(source);
    const checkout = await mkdtemp(join(this.folder, 'settings-'));

    try {
      await copySettings(github, checkout);
      return { ...(await openRemote({ access, gitDir, checkout, env: this.env, warn })), paused };
    } finally {
      await rm(checkout, { recursive: true, force: true });
    }
  }

  private async accessTo({ repository, installation }: Source): Promise<GitHubAccess> {
    if (!installation) {
      throw new Error(
        'This delivery did not come from a GitHub App. Remove the plain webhook that sent it.',
      );
    }

    const token = await this.tokenFor(installation.id, repository);
    return { ...this.accessWith(token, repository), isProven: true };
  }

  private accessWith(token: string, { full_name }: Source['repository']): GitHubAccess {
    return accessWith(token, { ...this.env, GITHUB_REPOSITORY: full_name });
  }

  private async tokenFor(installation: number, repository: Source['repository']): Promise<string> {
    const key = `${installation}/${repository.id}`;
    const get = () => shared(this.tokens, key, () => this.newToken(installation, repository));

    const kept = get();
    const { token, expires_at } = await kept;
    if (Date.parse(expires_at) - Date.now() > TOKEN_MARGIN_MS) return token;

    if (this.tokens.get(key) === kept) this.tokens.delete(key);
    return (await get()).token;
  }

  /** Probot's own `auth({ type: 'installation' })` asks github.com, whatever the server is. */
  private async newToken(installation: number, repository: Source['repository']): Promise<Token> {
    const app = await this.probot.auth();
    const { data } = await app.rest.apps.createInstallationAccessToken({
      installation_id: installation,
      repository_ids: [repository.id],
      headers: API_VERSION,
    });

    // Until a new token works, GitHub's answer about SHIPPER_PAUSED would read as "not set".
    const { octokit, repo } = connect(this.accessWith(data.token, repository));
    await octokit.rest.repos.get(repo);

    return data;
  }

  private gitDirOf({ repository: { id } }: Source): Promise<string> {
    return shared(this.gitDirs, id, () => createScratchRepository(this.folder));
  }
}

/** Deliveries that come together wait for the same one. After a failure the next tries again. */
function shared<Key, Value>(
  kept: Map<Key, Promise<Value>>,
  key: Key,
  make: () => Promise<Value>,
): Promise<Value> {
  const made =
    kept.get(key) ??
    make().catch((error: unknown) => {
      kept.delete(key);
      throw error;
    });

  kept.set(key, made);
  return made;
}

/** One request reads the default branch's file, where a fetch would bring all of its code. */
async function copySettings(github: GitHub, checkout: string): Promise<void> {
  const settings = await readFile(github, SETTINGS_FILE);
  if (!settings) return;

  const file = join(checkout, SETTINGS_FILE);
  await mkdir(dirname(file));
  await writeFile(file, settings);
}
