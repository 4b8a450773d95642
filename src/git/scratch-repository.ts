import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from './git.js';

/** Makes an empty bare repository in a new folder under `parent`, and gives that folder. */
export async function createScratchRepository(parent: string): Promise<string> {
  const gitDir = mkdtempSync(join(parent, 'shipper-git-'));

  await new Git(gitDir).run(['init', '--quiet', '--bare', '--template=', '--object-format=sha1']);
  return gitDir;
}
