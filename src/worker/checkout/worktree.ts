// The worktree that `shipper checkout` gives a person. It runs no hook, and overwrites nothing.

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, realpath } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { isAncestor } from '../../git/ancestry.js';
import { Git, SHIPPER_IDENTITY } from '../../git/git.js';
import type { Repository } from '../../git/repository.js';
import { checkoutOf, markAsOwn } from '../../git/worktrees.js';
import { stateFolder } from '../local/folders.js';
import { applySnapshot } from '../workspace/restore.js';

export interface Site {
  repository: Repository;
  /** The person's own working tree. */
  checkout: string;
  env: NodeJS.ProcessEnv;
}

export interface Worktree {
  folder: string;
  git: Git;
  /** Its own git directory, which goes when the worktree is removed. */
  gitDir: string;
  isNew: boolean;
  /** It is on the branch, and has the branch's latest commit. */
  isCurrent: boolean;
}

export async function worktreeFolder({ repository, checkout, env }: Site, branch: string) {
  const clone = createHash('sha256').update(repository.gitDir).digest('hex').slice(0, 6);
  const parent = join(stateFolder(env), 'checkouts', `${basename(checkout)}-${clone}`);
  await mkdir(parent, { recursive: true, mode: 0o700 });

  // Git lists a worktree by its real path.
  return join(await realpath(parent), branch.replace(/[^\w.-]/g, '-'));
}

export async function refuseBranchInUse(site: Site, branch: string): Promise<void> {
  const folder = await checkoutOf(site.repository.git, `refs/heads/${branch}`);
  if (!folder || folder === (await worktreeFolder(site, branch))) return;

  throw new Refusal(
    'busy',
    `You have \`${branch}\` checked out in ${folder}, which Shipper never changes. Nothing was ` +
      'done. Switch to another branch there and try again, or work there after `/shipper pause`.',
  );
}

export async function openWorktree(site: Site, branch: string, tip: string): Promise<Worktree> {
  const folder = await worktreeFolder(site, branch);
  const isNew = !existsSync(folder);
  if (isNew) await addWorktree(site.repository, folder, branch, tip);

  const git = new Git(folder, SHIPPER_IDENTITY);
  const gitDir = await git.run(['rev-parse', '--absolute-git-dir']);
  await markAsOwn(gitDir, site.checkout);

  return { folder, git, gitDir, isNew, isCurrent: await bringUpToDate(git, branch, tip) };
}

/** Makes a plain `git push` work. */
export async function trackRemote({ git, remote }: Repository, branch: string, tip?: string) {
  if (!remote) return;

  await git.run(['config', `branch.${branch}.remote`, remote]);
  await git.run(['config', `branch.${branch}.merge`, `refs/heads/${branch}`]);
  if (tip) await git.run(['update-ref', `refs/remotes/${remote}/${branch}`, tip]);
}

/** As uncommitted changes. Undefined if the person has changes or commits of their own there. */
export async function applyKeptWork(worktree: Worktree, kept: string, tip: string) {
  const { git } = worktree;
  const hasChanges = await git.run(['status', '--porcelain', '--untracked-files=normal']);
  if (hasChanges || (await git.run(['rev-parse', 'HEAD'])) !== tip) return undefined;

  const parent = await git.run(['merge-base', kept, tip]);
  return applySnapshot(worktree, { revision: kept, parent }, tip);
}

async function addWorktree({ git }: Repository, folder: string, branch: string, tip: string) {
  const ref = `refs/heads/${branch}`;
  if (!(await git.ask(['rev-parse', '--verify', '--quiet', ref]))) {
    await git.run(['update-ref', ref, tip, '']);
  }

  // `--force`, because git still lists a worktree whose folder was deleted.
  await git.run(['worktree', 'add', '--quiet', '--force', '--', folder, branch]);
}

/** Git refuses either move if it would overwrite a change, and the result then says so. */
async function bringUpToDate(git: Git, branch: string, tip: string): Promise<boolean> {
  const ref = `refs/heads/${branch}`;
  const head = () => git.ask(['symbolic-ref', '--quiet', 'HEAD']);

  if (!(await head()) && (await isAncestor(git, 'HEAD', ref))) {
    await git.attempt(['switch', '--quiet', '--no-overwrite-ignore', '--', branch]);
  }
  if ((await head()) !== ref) return false;

  const safely = ['--ff-only', '--no-autostash', '--no-overwrite-ignore', '--no-verify-signatures'];
  await git.attempt(['-c', `branch.${branch}.mergeOptions=`, 'merge', '--quiet', ...safely, tip]);
  return isAncestor(git, tip, 'HEAD');
}
