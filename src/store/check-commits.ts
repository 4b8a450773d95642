// Decides whether a worker's commits may go on the branch. It believes nothing that the
// outcome says about them, and moves no ref.

import { readFile } from 'node:fs/promises';
import type { Submission, Verdict } from '../core/ports/code.js';
import type { Holder } from '../core/runs/holder.js';
import { isAncestor } from '../git/ancestry.js';
import { fetchBranch, fetchCommits, fetchTips } from '../git/fetch-commits.js';
import { type Git, GitError } from '../git/git.js';
import { storeLargeFiles } from '../git/large-files.js';
import { type Range, unpublishable } from '../git/new-objects.js';
import { protectedChanges } from '../git/protected-changes.js';
import { isShallow, type Repository } from '../git/repository.js';

const PATHS_SHOWN = 10;

export async function checkCommits(
  repository: Repository,
  submission: Submission,
  holdsSecret: (text: string) => boolean,
): Promise<Verdict> {
  const { holder, work, origin } = submission;
  const known = [origin ?? holder.revision, holder.base.revision];

  if (!origin) await fetchTips(repository, known);
  let verdict = await judge(repository, submission, holdsSecret);

  // Commits in a straight line need no history. A merge or a refusal is judged with all of it.
  const isCut = repository.disposable && isShallow(repository);
  if (isCut && (!verdict.admitted || (await hasMerge(repository.git, submission)))) {
    await fetchCommits(repository, known);
    verdict = await judge(repository, submission, holdsSecret);
  }
  if (!verdict.admitted && !verdict.keepable) return verdict;

  if (repository.disposable) await findCommonCommit(repository, holder);

  const notStored =
    work.largeFiles && (await storeLargeFiles(repository, work.largeFiles, holder.base.revision));
  if (!notStored) return verdict;

  const reason = `Its Git LFS files could not be stored, and are in \`work.bundle\`. ${notStored}`;
  return { admitted: false, reason, keepable: false };
}

async function hasMerge(git: Git, { holder, work }: Submission): Promise<boolean> {
  const range = [work.snapshot ?? work.head, '--not', holder.revision, '--'];
  return Boolean(await git.run(['rev-list', '--merges', '--max-count=1', ...range]));
}

/** A push leaves out only what the remote's tips reach, as far as those tips are known here. */
async function findCommonCommit(repository: Repository, { base }: Holder): Promise<void> {
  try {
    await fetchBranch(repository, base.name, base.revision);
  } catch (error) {
    // The base may be gone. The push is then larger, and still right.
    if (!(error instanceof GitError)) throw error;
  }
}

async function judge(
  repository: Repository,
  submission: Submission,
  holdsSecret: (text: string) => boolean,
): Promise<Verdict> {
  const { git } = repository;
  const { holder, work, bundle } = submission;

  const known = [holder.revision, holder.base.revision];
  const tips = [work.head, work.snapshot ?? [], work.largeFiles ?? []].flat();

  const damage =
    (bundle && (await unbundle(repository, bundle))) ?? (await missingCommit(git, { tips, known }));
  if (damage) return { admitted: false, reason: damage, keepable: false };

  // This comes before the other rules, because commits that break those are still pushed.
  const whyNot = await unpublishable(git, { tips, known }, holdsSecret);
  if (whyNot) {
    return { admitted: false, reason: `The work cannot be pushed: ${whyNot}.`, keepable: false };
  }

  const reason = await brokenRule(git, submission);
  return reason ? { admitted: false, reason, keepable: true } : { admitted: true };
}

/** `git bundle unbundle` does not check objects, so the pack goes to `index-pack` directly. */
async function unbundle(
  { git, disposable }: Repository,
  path: string,
): Promise<string | undefined> {
  const verified = await git.attempt(['bundle', 'verify', '--quiet', path]);
  if (!verified.ok) return `The bundle of commits is not valid: ${firstLine(verified.stderr)}`;

  const bundle = await readFile(path);
  const input = bundle.subarray(bundle.indexOf('\n\n') + 2);

  // `--strict` would fetch each file that a new tree names. `missingCommit` follows the links too.
  const check = disposable ? '--fsck-objects' : '--strict';
  const indexed = await git.attempt(['index-pack', '--stdin', '--fix-thin', check], { input });
  return indexed.ok ? undefined : `The bundle of commits is damaged: ${firstLine(indexed.stderr)}`;
}

async function missingCommit(git: Git, { tips, known }: Range): Promise<string | undefined> {
  const input = `${tips.join('\n')}\n`;
  const types = await git.run(['cat-file', '--batch-check=%(objecttype)'], { input });

  const areCommits = types.split('\n').every((type) => type === 'commit');
  const walk = ['rev-list', '--objects', '--quiet', ...tips, '--not', ...known, '--'];
  if (areCommits && (await git.attempt(walk)).ok) return undefined;

  return 'The outcome names a commit that it does not contain.';
}

async function brokenRule(git: Git, submission: Submission): Promise<string | undefined> {
  const { holder, work, protectedPaths } = submission;

  if (holder.branch === undefined) return 'This step only reads, but its outcome has commits.';
  if (work.branch !== holder.branch) {
    return `The work is on another branch. The issue's branch is \`${holder.branch}\`.`;
  }

  if (!(await isAncestor(git, holder.revision, work.head))) {
    return `History was rewritten: the work does not descend from ${holder.revision.slice(0, 12)}.`;
  }

  if (work.snapshot && (await git.ask(['rev-parse', `${work.snapshot}^1`])) !== work.head) {
    return 'The uncommitted work is not on top of the last commit.';
  }

  const paths = await protectedChanges(git, holder, work.head, protectedPaths);
  if (paths.length === 0) return undefined;

  const shown = paths.slice(0, PATHS_SHOWN).map((path) => `\`${path}\``);
  const more = paths.length > PATHS_SHOWN ? ` and ${paths.length - PATHS_SHOWN} more` : '';
  return `The commits change protected paths: ${shown.join(', ')}${more}.`;
}

function firstLine(text: string): string {
  return text.split('\n', 1).join('');
}
