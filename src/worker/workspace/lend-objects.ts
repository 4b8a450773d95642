// A workspace can read every object that it borrows. So it borrows from a folder that has only
// those which its own commits reach.

import { existsSync } from 'node:fs';
import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Repository } from '../../git/repository.js';

/** The deltas that exist are copied, and no time goes into finding more. */
const PACK = [
  'pack-objects',
  '--quiet',
  '--revs',
  '--delta-base-offset',
  '--window=0',
  '--non-empty',
];

/** Adds what `folder` lacks for these commits and tags, and gives the folder. */
export async function lendObjects({ git, gitDir }: Repository, tips: string[], folder: string) {
  const list = join(folder, 'lent');
  const lent = existsSync(list) ? (await readFile(list, 'utf8')).trim().split('\n') : [];
  const wanted = [...new Set(tips)].filter((tip) => !lent.includes(tip));
  if (wanted.length === 0) return folder;

  await mkdir(join(folder, 'pack'), { recursive: true });

  // Git writes the pack beside its own objects first, and could not move it to another disk.
  const own = JSON.stringify(join(gitDir, 'objects'));
  const env = { GIT_OBJECT_DIRECTORY: folder, GIT_ALTERNATE_OBJECT_DIRECTORIES: own };
  const input = `${[...wanted, ...lent.map((tip) => `^${tip}`)].join('\n')}\n`;

  await git.run([...PACK, join(folder, 'pack', 'pack')], { env, input });
  await appendFile(list, `${wanted.join('\n')}\n`);
  return folder;
}
