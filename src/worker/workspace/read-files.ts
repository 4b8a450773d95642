// Which files a program reads, by their times of access.

import { lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { execa } from 'execa';
import type { Workspace } from './workspace.js';

/** Linux notes a read only if the last one is old. */
const LONG_AGO = { forTouch: '200001010000', ms: Date.UTC(2001, 0) };

/** The function that it gives says whether any of `paths` may have been read since. */
export async function watchReads({ path, git }: Workspace, paths: string[]) {
  const probe = `${path}.probe`;
  writeFileSync(probe, 'Some file systems note no reads.');

  const touch = ['-0', 'touch', '-a', '-c', '-h', '-t', LONG_AGO.forTouch, '--'];
  await execa('xargs', touch, { cwd: path, input: [probe, ...paths].join('\0'), reject: false });
  readFileSync(probe);

  function wasRead(file: string): boolean {
    const found = lstatSync(resolve(path, file), { throwIfNoEntry: false });
    return !found || found.atimeMs > LONG_AGO.ms;
  }

  return async (): Promise<boolean> => {
    const mayHaveRead = !wasRead(probe) || paths.some(wasRead);

    // To git, a file that was touched looks changed until it has read it again.
    await git.attempt(['update-index', '-q', '--refresh']);
    return mayHaveRead;
  };
}
