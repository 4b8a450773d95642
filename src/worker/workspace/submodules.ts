// Shipper ships one repository. An agent may move a submodule to another published commit, but
// what it changes inside one could not be pushed.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readConfig } from '../../git/config.js';
import type { Git } from '../../git/git.js';
import { GITLINK } from '../../git/raw-diff.js';

/** In a submodule, the commit that Shipper checked out. */
export const POPULATED_REF = 'refs/worktree/populated';

export interface Submodule {
  name: string;
  path: string;
  commit: string;
}

/** The name for each path in `.gitmodules`. */
export async function declaredSubmodules(git: Git): Promise<Map<string, string>> {
  if (!existsSync(join(git.directory, '.gitmodules'))) return new Map();

  const entries = await readConfig(git, /^submodule\..+\.path$/, '.gitmodules');
  return new Map(entries.map(([key, path]) => [path, key.replace(/^submodule\.|\.path$/g, '')]));
}

/** Those that are both declared and in the index. */
export async function submodulesIn(git: Git): Promise<Submodule[]> {
  const names = await declaredSubmodules(git);
  if (names.size === 0) return [];

  const listing = await git.run(['ls-files', '-z', '--stage']);
  const entries = listing.matchAll(new RegExp(`(?<=^|\0)${GITLINK} (\\w+) 0\t([^\0]+)`, 'g'));

  return [...entries].flatMap(([, commit = '', path = '']) => {
    const name = names.get(path);
    return name === undefined ? [] : [{ name, path, commit }];
  });
}

/** Runs the workspace's git in one of its submodules. */
export function inSubmodule(git: Git, path: string, args: string[]): Promise<string | undefined> {
  const folder = join(git.directory, path);
  return git.ask(['-C', folder, ...args], {
    env: { GIT_DIR: join(folder, '.git'), GIT_WORK_TREE: folder },
  });
}

/** The submodules that have edits or commits which exist only in this workspace. */
export async function editedSubmodules(git: Git): Promise<string[]> {
  const edited: string[] = [];

  for (const path of (await declaredSubmodules(git)).keys()) {
    const published = ['--ignore-missing', '--not', '--remotes', '--tags', POPULATED_REF];
    const edits = await inSubmodule(git, path, ['status', '--porcelain']);
    const commits = await inSubmodule(git, path, ['rev-list', '-1', 'HEAD', ...published]);

    if (edits || commits) edited.push(path);
  }
  return edited;
}
