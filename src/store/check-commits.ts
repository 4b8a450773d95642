// Decides whether a worker's commits may go on the branch. It believes nothing that the
// outcome says about them, and moves no ref.

import { readFile } from 'node:fs/promises';
import type { Submission, Verdict } from '../core/ports/code.js';
import { isAncestor } from '../git/ancestry.js';
import { fetchCommits, hasCommits } from '../git/fetch-commits.js';
import type { Git } from '../git/git.js';
import { storeLargeFiles } from '../git/large-files.js';
import { unpublishable } from '../git/new-objects.js';
import { protectedChanges } from '../git/protected-changes.js';
import type { Repository } from '../git/repository.js';

const PATHS_SHOWN = 10;

export async function checkCommits(
  repository: Repository,
  submission: Submission,
  holdsSecret: (text: string) => boolean,
): Promise<Verdict> {
  const { git } = repository;
  const { holder, work, bundle } = submission;

  const known = [holder.revision, holder.base.revision];
  const tips = [work.head, work.snapshot ?? [], work.largeFiles ?? []].flat();
  await fetchCommits(repository, known);

  const damage =
    (bundle && (await unbundle(git, bundle))) ?? (await missingCommit(repository, tips));
  if (damage) return { admitted: false, reason: damage, keepable: false };

  // This comes before the other rules, because commits that break those are still pushed.
  const whyNot = await unpublishable(git, { tips, known }, holdsSecret);
  if (whyNot) {
    return { admitted: false, reason: `The work cannot be pushed: ${whyNot}.`, keepable: false };
  }

  const notStored =
    work.largeFiles && (await storeLargeFiles(repository, work.largeFiles, holder.base.revision));
  if (notStored) {
    const reason = `Its Git LFS files could not be stored, and are in \`work.bundle\`. ${notStored}`;
    return { admitted: false, reason, keepable: false };
  }

  const reason = await brokenRule(git, submission);
  return reason ? { admitted: false, reason, keepable: true } : { admitted: true };
}

/** `git bundle unbundle` does not check objects, so the pack goes to `index-pack` directly. */
async function unbundle(git: Git, path: string): Promise<string | undefined> {
  const verified = await git.attempt(['bundle', 'verify', '--quiet', path]);
  if (!verified.ok) return `The bundle of commits is not valid: ${firstLine(verified.stderr)}`;

  const bundle = await readFile(path);
  const input = bundle.subarray(bundle.indexOf('\n\n') + 2);

  const indexed = await git.attempt(['index-pack', '--stdin', '--fix-thin', '--strict'], { input });
  return indexed.ok ? undefined : `The bundle of commits is damaged: ${firstLine(indexed.stderr)}`;
}

async function missingCommit(repository: Repository, tips: string[]): Promise<string | undefined> {
  const input = `${tips.join('\n')}\n`;
  const types = await repository.git.run(['cat-file', '--batch-check=%(objecttype)'], { input });

  const areCommits = types.split('\n').every((type) => type === 'commit');
  if (areCommits && (await hasCommits(repository, tips))) return undefined;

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
