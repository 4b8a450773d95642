import { Refusal } from '../core/refusal.js';
import { Git } from './git.js';

export interface Location {
  /** The top of the working tree. */
  checkout: string;
  gitDir: string;
}

export async function locateClone(cwd: string): Promise<Location> {
  const args = ['rev-parse', '--path-format=absolute', '--show-toplevel', '--git-common-dir'];
  const { ok, stdout, stderr } = await new Git(cwd).attempt(args);
  const [checkout, gitDir] = stdout.toString().split('\n');
  if (ok && checkout && gitDir) return { checkout, gitDir };

  throw new Refusal(
    'not_a_repository',
    `Shipper needs a git working tree, but cannot use ${cwd}. Git says: ${stderr.replace('fatal: ', '')}\n` +
      'Run it inside your repository, or try `shipper demo`.',
  );
}
