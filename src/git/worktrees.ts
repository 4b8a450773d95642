import type { Git } from './git.js';

/** The working tree that has this branch checked out, if one does. */
export async function checkoutOf(git: Git, branchRef: string): Promise<string | undefined> {
  const listing = await git.run(['worktree', 'list', '--porcelain', '-z']);

  return listing
    .split('\0\0')
    .map((entry) => entry.split('\0'))
    .find((fields) => fields.includes(`branch ${branchRef}`))?.[0]
    ?.slice('worktree '.length);
}
