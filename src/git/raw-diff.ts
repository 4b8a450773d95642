// Git's list of changed files. A name need not be UTF-8, so it is kept as Latin-1, byte for byte.

import { GitError, type Git, type GitOptions } from './git.js';

/** The mode of a pointer to another repository's commit. */
export const GITLINK = '160000';

const ENTRY = /:(\d+) (\d+) (\w+) (\w+) (\w)\0([^\0]+)\0/g;

export interface Change {
  from: { mode: string; id: string };
  to: { mode: string; id: string };
  status: string;
  name: string;
}

/** `command` is `diff-files`, `diff-index` or `diff-tree`. */
export async function rawDiff(
  git: Git,
  [command = '', ...rest]: string[],
  options?: GitOptions,
): Promise<Change[]> {
  const args = [command, '-z', '--raw', '--no-renames', '--ignore-submodules=dirty', ...rest];
  const result = await git.attempt(args, options);
  if (!result.ok) throw new GitError(args, result);

  return [...result.stdout.toString('latin1').matchAll(ENTRY)].map(
    ([, fromMode = '', toMode = '', fromId = '', toId = '', status = '', name = '']) => ({
      from: { mode: fromMode, id: fromId },
      to: { mode: toMode, id: toId },
      status,
      name,
    }),
  );
}

export function pathOf({ name }: Change): string {
  return Buffer.from(name, 'latin1').toString();
}

/** Puts one side of each change into the index. A side without the file removes it. */
export async function stageSide(
  git: Git,
  changes: Change[],
  side: 'from' | 'to',
  options?: GitOptions,
): Promise<void> {
  if (changes.length === 0) return;

  const lines = changes.map(
    (change) => `${change[side].mode} ${change[side].id}\t${change.name}\0`,
  );
  const input = Buffer.from(lines.join(''), 'latin1');
  await git.run(['update-index', '-z', '--index-info'], { ...options, input });
}
