import { GitError, type Git } from './git.js';

/** A merge comes out the same for every user. */
const DEFAULTS = [
  'core.attributesFile=/dev/null',
  'merge.default=text',
  'merge.renames=true',
  'merge.directoryRenames=conflict',
  'merge.renormalize=false',
].flatMap((setting) => ['-c', setting]);

/** Merges two commits apart from any working tree. */
export async function mergeTrees(git: Git, base: string, head: string) {
  const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', base, head];
  const result = await git.attempt([...DEFAULTS, ...args]);
  const [tree, ...conflicts] = result.stdout.toString().split('\0').filter(Boolean);

  if (!tree) throw new GitError(args, result);
  return { tree, conflicts: [...new Set(conflicts)] };
}
