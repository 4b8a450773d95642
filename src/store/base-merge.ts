import type { BaseMerge } from '../core/ports/code.js';
import { Refusal } from '../core/refusal.js';
import { isAncestor } from '../git/ancestry.js';
import { fetchCommits } from '../git/fetch-commits.js';
import { GitError } from '../git/git.js';
import type { Repository } from '../git/repository.js';

/** Anyone who can push can make a commit that only looks like a merge, so the merge is made again. */
export async function isBaseMerge(
  repository: Repository,
  { commit, into, base }: BaseMerge,
): Promise<boolean> {
  const { git } = repository;

  await fetchCommits(repository, [commit, base]).catch((error: unknown) => {
    if (!(error instanceof GitError)) throw error;

    const message = `Cannot fetch the branch's new commit: ${error.stderr}\nNothing was changed. Try again when the remote can be reached.`;
    throw new Refusal('store_unreachable', message);
  });

  const [tree, ...parents] = (
    await git.run(['rev-parse', `${commit}^{tree}`, `${commit}^@`])
  ).split('\n');
  const [first, second = ''] = parents;
  if (parents.length !== 2 || first !== into || !(await isAncestor(git, second, base))) {
    return false;
  }

  return (await git.ask(['merge-tree', '--write-tree', into, second])) === tree;
}
