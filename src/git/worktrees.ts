import { existsSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Git } from './git.js';

/** In the git directory of a worktree from `shipper checkout`. It names the person's own one. */
const MARKER = 'shipper-checkout';

/** The working tree that has this branch checked out, if one does. */
export async function checkoutOf(git: Git, branchRef: string): Promise<string | undefined> {
  const listing = await git.run(['worktree', 'list', '--porcelain', '-z']);

  return listing
    .split('\0\0')
    .map((entry) => entry.split('\0'))
    .find((fields) => fields.includes(`branch ${branchRef}`))?.[0]
    ?.slice('worktree '.length);
}

export function markAsOwn(worktreeGitDir: string, original: string): Promise<void> {
  return writeFile(join(worktreeGitDir, MARKER), original);
}

/** The working tree that `shipper checkout` was run in, if it made this worktree. */
export async function madeFrom(worktreeGitDir: string): Promise<string | undefined> {
  const marker = join(worktreeGitDir, MARKER);
  return existsSync(marker) ? readFile(marker, 'utf8') : undefined;
}

/** Takes the branch back from Shipper's own worktrees. Their files and commits stay as they are. */
export async function releaseFromOwn(git: Git, branchRef: string): Promise<void> {
  const folder = await git.run(['rev-parse', '--path-format=absolute', '--git-common-dir']);
  const worktrees = join(folder, 'worktrees');

  for (const id of existsSync(worktrees) ? await readdir(worktrees) : []) {
    const head = `worktrees/${id}/HEAD`;
    const isOwn = existsSync(join(worktrees, id, MARKER));

    if (isOwn && (await git.ask(['symbolic-ref', '--quiet', head])) === branchRef) {
      await git.run(['update-ref', '--no-deref', head, branchRef]);
    }
  }
}
