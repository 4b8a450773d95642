import { existsSync } from 'node:fs';
import { Refusal } from '../core/refusal.js';
import { Git } from './git.js';
import { madeFrom } from './worktrees.js';

export interface Location {
  /** The top of the working tree. */
  checkout: string;
  gitDir: string;
}

export async function locateClone(cwd: string): Promise<Location> {
  const paths = ['--show-toplevel', '--git-common-dir', '--git-dir'];
  const args = ['rev-parse', '--path-format=absolute', ...paths];
  const { ok, stdout, stderr } = await new Git(cwd).attempt(args);
  const [checkout, gitDir, ownGitDir] = stdout.toString().split('\n');

  if (ok && checkout && gitDir && ownGitDir) {
    // A worktree from `shipper checkout` has an agent's files, and none of the person's settings.
    const original = await madeFrom(ownGitDir);
    return { checkout: original && existsSync(original) ? original : checkout, gitDir };
  }

  throw new Refusal(
    'not_a_repository',
    `Shipper needs a git working tree, but cannot use ${cwd}. Git says: ${stderr.replace('fatal: ', '')}\n` +
      'Run it inside your repository, or try `shipper demo`.',
  );
}
