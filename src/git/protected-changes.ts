// The worker asks this to warn its agent, and settle asks it again to refuse.

import picomatch from 'picomatch';
import type { Holder } from '../core/holder.js';
import type { Git } from './git.js';

const ALWAYS_PROTECTED = ['.github', '.shipper'];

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
  const isProtected = matcherFor([...ALWAYS_PROTECTED, ...patterns]);
  const [changed, forked, merged] = await Promise.all([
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

/** Case is ignored, as `.GitHub` is `.github` on macOS and Windows. */
function matcherFor(patterns: string[]): (path: string) => boolean {
  const roots = patterns.map((pattern) => pattern.replace(/^\.?\/|\/$/g, '') || '**');
  const matches = picomatch(roots, { dot: true, nocase: true, nonegate: true });
  const literal = new Set(roots.map((root) => root.toLowerCase()));

  return (path) =>
    withFolders(path).some(
      (candidate) => literal.has(candidate.toLowerCase()) || matches(candidate),
    );
}

function withFolders(path: string): string[] {
  const parts = path.split('/');
  return parts.map((_, index) => parts.slice(0, index + 1).join('/'));
}
