// Puts back what an earlier holder left uncommitted, and starts the merge that a conflict needs.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Session } from '../../core/runs/run.js';
import { GitError } from '../../git/git.js';
import { GITLINK, rawDiff, stageSide } from '../../git/raw-diff.js';
import type { Restored } from '../../text/prompt/briefing.js';
import type { StepContext } from '../step-context.js';
import type { Workspace } from './workspace.js';

type Snapshot = NonNullable<Session['snapshot']>;

export async function restoreWork(
  context: StepContext,
  workspace: Workspace,
  snapshot: Snapshot | undefined,
): Promise<Restored> {
  const { holder, session, feedback } = context;
  if (holder.branch === undefined) return {};

  const lost = session.snapshot && 'lost';
  const uncommitted = snapshot ? await applySnapshot(workspace, snapshot, holder.revision) : lost;
  if (uncommitted === 'lost') {
    context.log(
      "The last worker's uncommitted changes are gone, so the agent starts without them.",
    );
  }

  const resumed = await workspace.mergeHead();
  if (resumed) return { uncommitted, merging: { commit: resumed, conflicts: [] } };

  const mustMerge = feedback.some(({ source }) => source === 'conflict');
  if (!mustMerge) return { uncommitted };

  return { uncommitted, merging: await startMerge(workspace, holder.base.revision) };
}

export async function applySnapshot(
  { git, gitDir }: Pick<Workspace, 'git' | 'gitDir'>,
  { revision, parent }: Pick<Snapshot, 'revision' | 'parent'>,
  head: string,
): Promise<'exact' | 'reapplied'> {
  const exact = parent === head;

  // The work may be several commits, if someone's push kept them off the branch.
  const asOne = ['commit-tree', '-p', parent, '-m', 'Earlier work', `${revision}^{tree}`];
  const apply = exact
    ? ['read-tree', '-u', '--reset', revision]
    : ['cherry-pick', '--no-commit', await git.run(asOne)];

  const [applied, merging] = await Promise.all([
    git.attempt(apply),
    git.ask(['rev-parse', '--verify', '--quiet', `${revision}^2`]),
  ]);

  // Status 1 is a conflict, which leaves its markers for the agent.
  if (!applied.ok && applied.exitCode !== 1) throw new GitError(apply, applied);

  if (merging) {
    await writeFile(join(gitDir, 'MERGE_HEAD'), `${merging}\n`);
  } else {
    // Files that were added in spite of an ignore rule would drop out of the work if unstaged.
    const forced = await git.run(['ls-files', '-z', '--cached', '--ignored', '--exclude-standard']);
    const staged = await rawDiff(git, ['diff-index', '--cached', 'HEAD', '--']);
    await git.run(['reset', '--quiet']);

    // So would a moved submodule, whose folder is still empty.
    const submodules = staged.filter(({ from, to }) => [from.mode, to.mode].includes(GITLINK));
    await stageSide(git, submodules, 'to');

    if (forced) {
      await git.run(['update-index', '--add', '--remove', '-z', '--stdin'], { input: forced });
    }
  }

  return exact ? 'exact' : 'reapplied';
}

/** Shipper starts it because some agents cannot write to `.git`. */
async function startMerge(workspace: Workspace, base: string): Promise<Restored['merging']> {
  const { git } = workspace;
  if (await workspace.contains('HEAD', base)) return undefined;

  // Git will not merge over uncommitted changes.
  await workspace.commit(await workspace.capture('Save work before a merge'));

  const merge = ['merge', '--quiet', '--no-ff', '--no-commit', '--no-verify-signatures', base];
  const merged = await git.attempt(merge);
  if (!(await workspace.mergeHead())) throw new GitError(merge, merged);

  const unmerged = await git.run(['diff-files', '-z', '--name-only', '--diff-filter=U']);
  return { commit: base, conflicts: [...new Set(unmerged.split('\0').filter(Boolean))] };
}
