// Replaces a new workspace's Git LFS pointers with their content.

import { existsSync, lstatSync } from 'node:fs';
import { constants, copyFile, readdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GitError, type Git } from '../../git/git.js';
import { hasLfs, INSTALL_LFS, LARGEST_POINTER_BYTES, POINTER } from '../../git/large-files.js';
import { readRemote } from '../../git/read-remote.js';
import { failingAs, incomplete } from './incomplete.js';

const FETCH_TIMEOUT_MS = 20 * 60_000;
const WITHOUT_LFS = 'To work with the pointers alone, set `"lfs": false`.';

export async function usesLfs(git: Git): Promise<boolean> {
  return (await largeFilesIn(git)).length > 0;
}

export async function pullLargeFiles(git: Git): Promise<void> {
  if (!(await hasLfs(git))) {
    throw incomplete('the repository uses Git LFS', '', `${INSTALL_LFS}. ${WITHOUT_LFS}`);
  }

  const fix = `Check that they are pushed, and that the LFS quota is not used up. ${WITHOUT_LFS}`;
  await failingAs('its Git LFS files', fix, async () => {
    await readRemote(git, ['lfs', 'pull'], FETCH_TIMEOUT_MS);

    // That knows only the last commit, and ends well even if it wrote no file.
    for (const path of await largeFilesIn(git)) await fillIfPointer(git, path);
  });

  await unshare(join(await git.run(['rev-parse', '--absolute-git-dir']), 'lfs/objects'));
}

async function largeFilesIn(git: Git): Promise<string[]> {
  const list = ['ls-files', '-z', '--cached', '--others', '--', ':(attr:filter=lfs)'];
  return (await git.run(list)).split('\0').filter(Boolean);
}

/** A file that `.lfsconfig` leaves out stays a pointer. */
async function fillIfPointer(git: Git, path: string): Promise<void> {
  const file = join(git.directory, path);
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > LARGEST_POINTER_BYTES) return;

  const input = await readFile(file, 'utf8');
  if (!POINTER.test(input)) return;

  const smudge = ['-c', 'lfs.skipDownloadErrors=false', 'lfs', 'smudge', '--', path];
  const result = await git.attempt(smudge, { input, timeoutMs: FETCH_TIMEOUT_MS });
  if (!result.ok) throw new GitError(smudge, result);

  await writeFile(file, result.stdout);
}

/** Git LFS takes what the user's clone has as hard links, through which an agent could change it. */
async function unshare(store: string): Promise<void> {
  for (const name of existsSync(store) ? await readdir(store, { recursive: true }) : []) {
    const path = join(store, name);
    const stats = await stat(path);
    if (!stats.isFile() || stats.nlink === 1) continue;

    await copyFile(path, `${path}.copy`, constants.COPYFILE_FICLONE);
    await rename(`${path}.copy`, path);
  }
}
