// New Git LFS content travels in the bundle, as one commit whose files are named by their SHA-256.
// So it is limited in size and searched for secrets like all other work.

import { GitError, type Git } from './git.js';
import { readRemote } from './read-remote.js';
import type { Repository } from './repository.js';

const UPLOAD_TIMEOUT_MS = 10 * 60_000;

export const LARGEST_POINTER_BYTES = 1024;
export const POINTER = /^version https:\/\/git-lfs\S+\n(?:ext-.*\n)*oid sha256:([0-9a-f]{64})\n/;

export const INSTALL_LFS = 'Install `git-lfs` where Shipper runs';

export async function hasLfs(git: Git): Promise<boolean> {
  return (await git.attempt(['lfs', 'version'])).ok;
}

/**
 * Puts the content of `carrier` into the repository's LFS store, and its remote's. Returns why that
 * failed, if it did. Only the `.lfsconfig` of `base` may say where the server is.
 */
export async function storeLargeFiles(
  { git, remote }: Repository,
  carrier: string,
  base: string,
): Promise<string | undefined> {
  if (!(await hasLfs(git))) return `${INSTALL_LFS}, also for the job \`settle\`.`;

  try {
    const listing = await git.run(['ls-tree', '--format=%(objectname) %(path)', carrier]);
    const oids: string[] = [];

    for (const [, blob = '', name] of listing.matchAll(/^(\w+) (.*)$/gm)) {
      const { stdout: input } = await git.attempt(['cat-file', 'blob', blob]);
      const oid = POINTER.exec(await git.run(['lfs', 'clean'], { input }))?.[1];
      if (!oid || oid !== name) return 'The content of one does not match its pointer.';
      oids.push(oid);
    }

    if (remote) await upload(git, remote, oids, base);
    return undefined;
  } catch (error) {
    if (error instanceof GitError) return error.stderr;
    throw error;
  }
}

async function upload(git: Git, remote: string, oids: string[], base: string): Promise<void> {
  const url =
    (await git.ask(['config', 'lfs.url'])) ??
    (await git.ask(['config', '--blob', `${base}:.lfsconfig`, 'lfs.url']));

  const server = url ? ['-c', `lfs.url=${url}`] : [];
  const push = ['-c', 'lfs.allowIncompletePush=false', 'lfs', 'push', '--object-id'];
  await readRemote(git, [...server, ...push, remote, ...oids], UPLOAD_TIMEOUT_MS);
}
