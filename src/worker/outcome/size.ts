// Sizes work from git's own files, at once. Packing it to find out takes minutes for a gigabyte.

import type { Git } from '../../git/git.js';
import type { Range } from '../../git/new-objects.js';

/** An entry of `diff-tree -z`: two modes, two ids, a status and the path. */
const ADDED_FILE = /:\d+ \d+ \w+ (\w+) A\0([^\0]+)\0/g;

/** A file that takes more than this share of its size when stored is one that does not compress. */
const INCOMPRESSIBLE_SHARE = 0.9;

/** A pack compresses harder, and finds what files share. JavaScript packages shrink to about 0.7. */
const SHARE_LEFT_IN_A_PACK = 0.5;

/** What the new objects take on disk, each compressed by itself. A bundle is seldom larger. */
export async function storedBytes(git: Git, { tips, known }: Range): Promise<number> {
  const args = ['rev-list', '--objects', '--disk-usage', ...tips, '--not', ...known, '--'];
  return Number(await git.run(args));
}

/**
 * A low estimate of what the files that are added between two commits take in a bundle. Changed
 * files and earlier versions do not count, because a pack holds them as differences.
 */
export async function addedFiles(git: Git, commits: [string, string], { tips, known }: Range) {
  const [additions, objects] = await Promise.all([
    git.run(['diff-tree', '-r', '-z', '--diff-filter=A', ...commits]),
    git.run(['rev-list', '--objects', '--no-object-names', ...tips, '--not', ...known, '--']),
  ]);

  // By id, so that copies count once. A file that was moved, or came with the base, is not new.
  const newIds = new Set(objects.split('\n'));
  const paths = new Map<string, string>();
  for (const [, id = '', path = ''] of additions.matchAll(ADDED_FILE)) {
    if (newIds.has(id)) paths.set(id, path);
  }

  const format = '--batch-check=%(objectname) %(objectsize) %(objectsize:disk)';
  const input = [...paths.keys()].map((id) => `${id}\n`).join('');
  const lines = (await git.run(['cat-file', format], { input })).split('\n').filter(Boolean);

  const files = lines.map((line) => {
    const [id = '', size, stored] = line.split(' ');
    return { path: paths.get(id), bytes: leastPacked(Number(size), Number(stored)) };
  });
  files.sort((one, other) => other.bytes - one.bytes);

  return { bytes: files.reduce((sum, { bytes }) => sum + bytes, 0), largest: files[0]?.path ?? '' };
}

function leastPacked(size: number, stored: number): number {
  return stored > size * INCOMPRESSIBLE_SHARE
    ? Math.min(size, stored)
    : stored * SHARE_LEFT_IN_A_PACK;
}
