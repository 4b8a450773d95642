import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LARGEST_POINTER_BYTES, POINTER } from '../../git/large-files.js';
import { listObjects, type Range } from '../../git/new-objects.js';
import { readObjects } from '../../git/objects.js';
import type { Workspace } from '../workspace/workspace.js';

/** A commit with the content of the new Git LFS pointers in `range`, if there are any. */
export async function packLargeFiles(
  { git, gitDir }: Workspace,
  range: Range,
): Promise<string | undefined> {
  const store = join(gitDir, 'lfs/objects');
  if (!existsSync(store)) return undefined;

  const small = (await listObjects(git, range))
    .filter(({ type, size }) => type === 'blob' && size <= LARGEST_POINTER_BYTES)
    .map(({ id }) => id);
  const named = (await readObjects(git, small)).flatMap(
    (blob) => POINTER.exec(blob?.text ?? '')?.[1] ?? [],
  );

  // A pointer without content is one that the agent wrote as text, such as a test's sample.
  const fileOf = (oid: string) => join(store, oid.slice(0, 2), oid.slice(2, 4), oid);
  const oids = [...new Set(named)].filter((oid) => existsSync(fileOf(oid)));
  if (oids.length === 0) return undefined;

  const hash = ['hash-object', '-w', '--no-filters', '--stdin-paths'];
  const blobs = (await git.run(hash, { input: `${oids.map(fileOf).join('\n')}\n` })).split('\n');

  const input = oids.map((oid, index) => `100644 blob ${blobs[index] ?? ''}\t${oid}\n`).join('');
  const tree = await git.run(['mktree'], { input });
  return git.run(['commit-tree', '--no-gpg-sign', '-m', 'Git LFS content', tree]);
}
