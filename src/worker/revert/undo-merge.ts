// Finds what a merge did to its base, whichever method it used, and undoes that on today's base.

import type { Merge } from '../../core/issues/ending.js';
import { isAncestor } from '../../git/ancestry.js';
import { type Git, SHIPPER_IDENTITY } from '../../git/git.js';
import { isMerged, treeOf } from '../../git/is-merged.js';
import { mergeTrees } from '../../git/merge-trees.js';

/** The commits of one rebase are made within moments of each other. */
const REBASE_SECONDS = 10;

/** The base just before the merge, and just after. */
interface Landing {
  before: string;
  after: string;
}

/** Files that conflict have markers in `tree`. */
export type Undone = { after: string; tree: string; conflicts: string[] } | 'unknown' | 'nothing';

export async function undoMerge(git: Git, merge: Merge, tip: string): Promise<Undone> {
  const landing = await findLanding(git, merge, tip);
  if (!landing) return 'unknown';

  const { before, after } = landing;
  const inverse = ['commit-tree', '--no-gpg-sign', '-p', after, '-m', 'Undo', `${before}^{tree}`];
  const merged = await mergeTrees(git, tip, await git.run(inverse, { env: SHIPPER_IDENTITY }));

  const changesNothing = merged.conflicts.length === 0 && merged.tree === (await treeOf(git, tip));
  return changesNothing ? 'nothing' : { after, ...merged };
}

async function findLanding(git: Git, merge: Merge, tip: string): Promise<Landing | undefined> {
  const { head, forkedAt } = merge;
  const listing = await git.run(['rev-list', '--first-parent', '--parents', tip, `^${head}`, '--']);
  const since = listing.split('\n').filter(Boolean).reverse();

  // A fast-forward leaves no trace of where the branch began.
  const [, start = tip] = since[0]?.split(' ') ?? [];
  if (start === head) return forkedAt ? { before: forkedAt, after: head } : undefined;

  for (const line of since) {
    const [after = '', parent = ''] = line.split(' ');
    if (!(await isMerged(git, head, after))) continue;

    const isMergeCommit = await isAncestor(git, head, after);
    return { after, before: isMergeCommit ? parent : await beforeCopies(git, head, after) };
  }
  return undefined;
}

/** A squash is one commit. A rebase is a copy of each, with the same author, date and subject. */
async function beforeCopies(git: Git, head: string, last: string): Promise<string> {
  const originals = await commitsIn(git, ['--no-merges', head, `^${last}`]);
  const latest = await commitsIn(git, ['--first-parent', `--max-count=${originals.length}`, last]);

  const keys = new Set(originals.map(({ key }) => key));
  const since = (latest[0]?.madeAt ?? 0) - REBASE_SECONDS;
  const other = latest.findIndex(({ key, madeAt }) => !keys.has(key) || madeAt < since);

  const copies = other === -1 ? latest.length : other;
  return `${last}~${Math.max(copies, 1)}`;
}

async function commitsIn(git: Git, range: string[]) {
  const format = ['--no-commit-header', '--format=%ct %at %ae %s'];
  const listing = await git.run(['rev-list', ...format, ...range, '--']);

  return [...listing.matchAll(/^(\d+) (.*)$/gm)].map(([, time, key = '']) => {
    return { madeAt: Number(time), key };
  });
}
