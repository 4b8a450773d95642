// The worker asks this to warn its agent, and settle asks it again to refuse.

import type { Holder } from '../core/runs/holder.js';
import type { Git } from './git.js';
import { protectedMatcher } from './protected-paths.js';

/**
 * The protected files that `head` changes. A file has to stay as the assigned revision has it,
 * unless a merge of the base changed it: then it has to be as the base has it.
 */
export async function protectedChanges(
  git: Git,
  { revision, base }: Pick<Holder, 'revision' | 'base'>,
  head: string,
  patterns: string[],
): Promise<string[]> {
  const [isProtected, changed, forked, merged] = await Promise.all([
    protectedMatcher(git, base.revision, patterns),
    changedPaths(git, revision, head),
    onlyMergeBase(git, revision, base.revision),
    onlyMergeBase(git, head, base.revision),
  ]);

  if (!merged || merged === forked) return changed.filter(isProtected);

  const [byBase, unlikeBase] = await Promise.all([
    changedPaths(git, forked ?? revision, merged).then((paths) => new Set(paths)),
    changedPaths(git, merged, head),
  ]);

  return [
    ...changed.filter((path) => !byBase.has(path)),
    ...unlikeBase.filter((path) => byBase.has(path)),
  ].filter(isProtected);
}

/** With several, a worker could pick the one whose files suit it, so none is trusted. */
async function onlyMergeBase(git: Git, one: string, other: string): Promise<string | undefined> {
  const bases = await git.ask(['merge-base', '--all', one, other]);
  return bases?.includes('\n') ? undefined : bases;
}

/** A rename counts as both of its paths. */
async function changedPaths(git: Git, from: string, to: string): Promise<string[]> {
  const options = ['-r', '-z', '--name-only', '--no-renames', '--ignore-submodules=none'];
  const paths = await git.run(['diff-tree', ...options, from, to]);

  return paths.split('\0').filter(Boolean);
}
