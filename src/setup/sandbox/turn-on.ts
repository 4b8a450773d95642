import type { Git } from '../../git/git.js';
import type { Settings } from '../../settings/schema.js';
import type { Edit } from '../init/settings-file.js';
import type { WorkingTree } from '../working-tree.js';
import { packageHosts } from './package-hosts.js';

/** Turns the sandbox on, and adds the repository's package hosts to those that it allows already. */
export async function turnOnSandbox(
  { sandbox }: Settings,
  { tree, git, env }: { tree: WorkingTree; git: Git; env: NodeJS.ProcessEnv },
): Promise<Edit> {
  const found = await packageHosts(tree, git, env);
  if (typeof sandbox === 'boolean') return { path: ['sandbox'], value: { allowHosts: found } };

  const allowHosts = [...new Set([...sandbox.allowHosts, ...found])];
  return { path: ['sandbox', 'allowHosts'], value: allowHosts };
}
