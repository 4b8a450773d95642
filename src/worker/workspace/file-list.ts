// Reads and replaces a few files of a workspace. Git does it, because it follows no link that an
// agent has left, and with a list of its own, so that the workspace's index stays as it is.

import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { GitOptions } from '../../git/git.js';
import { type Change, rawDiff, stageSide } from '../../git/raw-diff.js';
import { untouchedFiles } from './stage.js';
import { WITH_LFS_CONTENT, type Workspace } from './workspace.js';

export type Version = Change['from'];

/** A name is Latin-1, as in a `Change`. Without a version, there is no such file. */
export type FileList = [name: string, version: Version | undefined][];

export async function replaceFiles(workspace: Workspace, old: FileList, wanted: FileList) {
  const { git } = workspace;
  const tree = await withIndex(workspace, wanted, (options) => git.run(['write-tree'], options));

  await withIndex(workspace, old, ({ env }) =>
    git.run(['read-tree', '--reset', '-u', tree], { env: { ...env, ...WITH_LFS_CONTENT } }),
  );
}

/** What has become of these files. Those that are gone have no entry. */
export function readFiles(workspace: Workspace, known: FileList): Promise<Map<string, Version>> {
  const { git } = workspace;

  return withIndex(workspace, known, async (options) => {
    const differing = await rawDiff(git, ['diff-files', '--diff-filter=M'], options);
    const untouched = await untouchedFiles(git, differing);

    await git.run(['add', '--update'], options);
    await stageSide(git, untouched, 'from', options);

    return new Map(await listIndex(workspace, [], options));
  });
}

/** Without the files that are in conflict. */
export async function listIndex({ git }: Workspace, pathspecs: string[], options?: GitOptions) {
  const chunks: Buffer[] = [];
  const onOutput = (chunk: Buffer) => chunks.push(chunk);
  await git.run(['ls-files', '-z', '--stage', '--', ...pathspecs], { ...options, onOutput });

  const entries = Buffer.concat(chunks).toString('latin1').split('\0');
  return entries.flatMap((entry): [string, Version][] => {
    const [, mode = '', id = '', name] = /^(\d+) (\w+) 0\t(.+)$/s.exec(entry) ?? [];
    return name ? [[name, { mode, id }]] : [];
  });
}

async function withIndex<T>(
  { git, gitDir }: Workspace,
  files: FileList,
  use: (options: GitOptions) => Promise<T>,
): Promise<T> {
  const env = { GIT_INDEX_FILE: join(gitDir, `index-${randomUUID()}`) };
  const lines = files.map(([name, file]) => (file ? `${file.mode} ${file.id}\t${name}\0` : ''));

  try {
    const input = Buffer.from(lines.join(''), 'latin1');
    await git.run(['update-index', '-z', '--index-info'], { env, input });
    return await use({ env });
  } finally {
    await rm(env.GIT_INDEX_FILE, { force: true });
  }
}
