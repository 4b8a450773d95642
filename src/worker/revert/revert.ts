// The `revert` step. Git undoes the merge, and an agent gets only what conflicts.

import { lastMerge, type Merge } from '../../core/issues/ending.js';
import type { Result } from '../../core/runs/outcome.js';
import { hasCommits } from '../../git/fetch-commits.js';
import { identityOf } from '../../git/git.js';
import { protectedChanges } from '../../git/protected-changes.js';
import { fetchWholeHistory } from '../../git/whole-history.js';
import { safeMessage } from '../../text/commit-message.js';
import {
  NOTHING_TO_UNDO,
  revertConflicts,
  revertOfProtected,
  revertReport,
  unknownLanding,
} from '../../text/revert.js';
import { checkOut, prepare } from '../prepare.js';
import type { StepContext } from '../step-context.js';
import { runAttempts } from '../turns/attempts.js';
import { StepVerifier } from '../verify/step.js';
import { undoMerge } from './undo-merge.js';

export async function revertMerge(context: StepContext): Promise<Result> {
  const { record, holder, session, job } = context;
  const { git } = job.repository;
  const merge = lastMerge(record);

  const hasBegun = record.branch ?? session.snapshot;
  if (!merge || hasBegun) return runAttempts(context, await prepare(context));

  const undone = (await fetchMerged(context, merge))
    ? await undoMerge(git, merge, holder.revision)
    : 'unknown';
  if (undone === 'unknown') return rejected(unknownLanding(merge));
  if (undone === 'nothing') return rejected(NOTHING_TO_UNDO);

  const report = revertReport(record, merge, undone.after);
  const commit = await git.run(
    ['commit-tree', '--no-gpg-sign', '-p', holder.revision, undone.tree],
    {
      input: safeMessage(`${report.title}\n\n${report.document}\n`),
      env: identityOf(holder.author),
    },
  );

  const offLimits = await protectedChanges(git, holder, commit, job.settings.protectedPaths);
  if (offLimits.length > 0) return rejected(revertOfProtected(merge, offLimits));

  // A workspace takes it as it takes any work that is not on the branch yet.
  const snapshot = { ref: '', revision: commit, parent: holder.revision };
  const begun = { ...context, session: { ...session, snapshot } };

  if (undone.conflicts.length === 0) {
    await commitAndVerify(begun, commit);
    return { kind: 'report', report: { outcome: 'accept', message: '', ...report } };
  }

  const body = revertConflicts(undone.after, undone.conflicts);
  const conflicting = {
    ...begun,
    feedback: [{ id: 'conflict', source: 'conflict' as const, body }],
  };
  return runAttempts(conflicting, await prepare(conflicting));
}

/** GitHub keeps the head of a merged pull request. A clone may have lost it with its branch. */
async function fetchMerged({ job, holder, watcher }: StepContext, { head }: Merge) {
  const { repository } = job;
  const commits = repository.remote ? [holder.revision, head] : [holder.revision];

  await watcher.unlessStopped(() => fetchWholeHistory(repository, commits));
  return hasCommits(repository, [head]);
}

async function commitAndVerify(context: StepContext, commit: string): Promise<void> {
  const { workspace, tags } = await checkOut(context);

  await workspace.git.run(['reset', '--quiet', '--hard', commit, '--']);
  context.progress.update({ hasWork: true });
  context.log('Git has undone the merge without a conflict, so no agent is needed.');

  await new StepVerifier(context, { git: workspace.git, tags }).verify(commit);
}

function rejected(message: string): Result {
  return { kind: 'report', report: { outcome: 'reject', message } };
}
