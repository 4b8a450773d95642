// Pull requests in local mode: the issue's branch stands for one, and there is no CI.

import type { MergeOrder, Observation, PullRequests } from '../core/ports/forge.js';
import type { IssueRecord } from '../core/record/record.js';
import { Refusal } from '../core/refusal.js';
import { isAncestor } from '../git/ancestry.js';
import { type Git, SHIPPER_IDENTITY } from '../git/git.js';
import { isMerged, treeOf } from '../git/is-merged.js';
import { mergeTrees } from '../git/merge-trees.js';
import type { Repository } from '../git/repository.js';
import { checkoutOf } from '../git/worktrees.js';

export function localPulls({ git }: Repository): PullRequests {
  return {
    open: () => Promise.resolve({}),
    edit: () => Promise.resolve(),
    observe: (record) => observe(git, record),
    merge: (record, order) => merge(git, record, order).then(() => undefined),
    sourceOf: () => Promise.resolve(undefined),
    branchesInUse: () => Promise.resolve([]),
    isProtected: () => Promise.resolve(false),
    deliver: () => Promise.resolve(),
    reply: () => Promise.resolve(),
    changeBase: () => Promise.resolve(),
    rerunCi: () => Promise.resolve(),
    brokenBases: () => Promise.resolve([]),
    pushOf: () => Promise.resolve({}),
  };
}

async function observe(git: Git, record: IssueRecord): Promise<Observation> {
  const { branch } = record;
  if (!branch) return { state: 'closed' };

  const [base, head] = await Promise.all([tipOf(git, branch.base), tipOf(git, branch.name)]);
  if (base && (await isMerged(git, head ?? branch.revision, base))) {
    return { state: 'merged', head };
  }
  if (!head) return { state: 'closed' };
  if (!base) {
    const detail = `The base branch \`${branch.base}\` is gone. Create it again to continue.`;
    return { state: 'open', head, ci: { state: 'pending', detail } };
  }

  const { conflicts } = await mergeTrees(git, base, head);
  const report = `The branch conflicts with \`${branch.base}\` in ${conflicts.join(', ')}.`;
  const ci = {
    state: 'passed' as const,
    detail: "In local mode, Shipper's own checks take the place of CI.",
  };
  if (conflicts.length === 0) return { state: 'open', head, ci };

  const obstacles = [{ reason: 'conflict' as const, detail: report }];
  return { state: 'open', head, ci, conflict: { report, base }, obstacles };
}

/** Builds the commit apart from any working tree, and then only fast-forwards the base to it. */
async function merge(git: Git, { branch }: IssueRecord, order: MergeOrder): Promise<void> {
  const { revision, method = 'merge', title } = order;
  const base = branch && (await tipOf(git, branch.base));
  if (!branch || !base) throw refusal('The base branch is gone.');
  if (await isAncestor(git, revision, base)) return;
  if ((await tipOf(git, branch.name)) !== revision) {
    throw refusal('The branch has moved since its review.');
  }

  const { tree, conflicts } = await mergeTrees(git, base, revision);
  if (conflicts.length > 0) throw refusal(`It conflicts with the base in ${conflicts.join(', ')}.`);

  // A squash that has been made already leaves nothing to add.
  if (tree === (await treeOf(git, base))) return;

  // A rebase that is no fast-forward becomes a squash, which keeps the history as straight.
  const parents = (method === 'merge' ? [base, revision] : [base]).flatMap((each) => ['-p', each]);
  const hasIdentity = await git.ask(['var', 'GIT_COMMITTER_IDENT']);
  const commit =
    method === 'rebase' && (await isAncestor(git, base, revision))
      ? revision
      : await git.run(['commit-tree', ...parents, tree], {
          input: `${title}\n`,
          env: hasIdentity ? {} : SHIPPER_IDENTITY,
        });

  await fastForward(git, branch.base, { from: base, to: commit });
}

async function fastForward(git: Git, name: string, { from, to }: { from: string; to: string }) {
  const ref = `refs/heads/${name}`;
  const folder = await checkoutOf(git, ref);

  // In a working tree git itself refuses to overwrite anything that is not committed.
  const { ok, stderr } = await git.attempt(
    folder
      ? [
          '-C',
          folder,
          ...['-c', `branch.${name}.mergeOptions=`],
          'merge',
          '--quiet',
          '--no-verify-signatures',
          '--ff-only',
          '--no-autostash',
          '--no-overwrite-ignore',
          to,
        ]
      : ['update-ref', ref, to, from],
  );
  if (ok && (await isAncestor(git, to, ref))) return;
  if (ok) throw refusal(`Git reported no error, but \`${name}\` did not move.`);

  const fix = folder ? ` Your working tree is untouched. Commit or stash those changes.` : '';
  throw refusal(`\`${name}\` cannot be updated: ${stderr.replace(/\s+/g, ' ')}${fix}`);
}

function tipOf(git: Git, branch: string): Promise<string | undefined> {
  return git.ask(['rev-parse', '--verify', '--quiet', `refs/heads/${branch}`]);
}

function refusal(cause: string): Refusal {
  return new Refusal('pull_refused', `Nothing was merged. ${cause}`);
}
