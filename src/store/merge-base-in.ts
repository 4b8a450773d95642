// GitHub refuses a token without `workflows` any ref whose workflow files differ from the default
// branch's, even if only that branch has changed them. With its tip merged in, they are the same.

import type { Assigned } from '../core/ports/code.js';
import { isAncestor } from '../git/ancestry.js';
import { readCommits, writeCommit } from '../git/commits.js';
import { fetchBranch, fetchCommits } from '../git/fetch-commits.js';
import { identityOf, type Git } from '../git/git.js';
import { mergeTrees } from '../git/merge-trees.js';
import type { Repository } from '../git/repository.js';

/** Undefined if the work has the base's tip already, or conflicts with it. */
export async function mergeBaseIn(
  repository: Repository,
  { holder, work }: Assigned,
): Promise<Assigned | undefined> {
  const { git } = repository;
  const { name, revision } = holder.base;

  await fetchCommits(repository, [holder.revision, revision]);
  const tip = await fetchBranch(repository, name, revision);
  if (await isAncestor(git, tip, work.head)) return undefined;

  const { tree, conflicts } = await mergeTrees(git, work.head, tip);
  if (conflicts.length > 0) return undefined;

  const merge = ['commit-tree', '-p', work.head, '-p', tip, '-m', `Merge ${name}`, tree];
  const head = (await isAncestor(git, work.head, tip))
    ? tip
    : await git.run(merge, { env: identityOf(holder.author) });

  const snapshot = work.snapshot && (await moveSnapshot(git, work.snapshot, head));
  if (work.snapshot && !snapshot) return undefined;

  return {
    holder: { ...holder, base: { name, revision: tip } },
    work: { ...work, head, snapshot },
  };
}

async function moveSnapshot(git: Git, snapshot: string, head: string) {
  const [commit] = await readCommits(git, [snapshot]);
  const { tree, conflicts } = await mergeTrees(git, snapshot, head);

  return commit && conflicts.length === 0
    ? writeCommit(git, { ...commit, tree, parents: [head] })
    : undefined;
}
