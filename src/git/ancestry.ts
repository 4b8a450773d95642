import type { Git } from './git.js';

/** A commit counts as its own ancestor. */
export async function isAncestor(git: Git, commit: string, of: string): Promise<boolean> {
  return (await git.attempt(['merge-base', '--is-ancestor', commit, of])).ok;
}
