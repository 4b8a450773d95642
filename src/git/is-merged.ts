import type { Git } from './git.js';
import { mergeTrees } from './merge-trees.js';

/** A squash or a rebase leaves none of the branch's commits in the base, but all of its changes. */
export async function isMerged(git: Git, head: string, base: string): Promise<boolean> {
  const fork = await git.ask(['merge-base', head, base]);
  if (fork === head) return true;
  if (!fork || fork === base || (await treeOf(git, fork)) === (await treeOf(git, head))) {
    return false;
  }

  const { tree, conflicts } = await mergeTrees(git, base, head);
  return conflicts.length === 0 && tree === (await treeOf(git, base));
}

export function treeOf(git: Git, commit: string): Promise<string> {
  return git.run(['rev-parse', `${commit}^{tree}`]);
}
