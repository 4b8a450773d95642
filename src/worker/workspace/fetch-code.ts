import type { Kept, Session } from '../../core/runs/run.js';
import { fetchObjects, hasCommits } from '../../git/fetch-commits.js';
import { failedWith, GitError } from '../../git/git.js';
import type { Repository } from '../../git/repository.js';
import { fetchWholeHistory, type Tag } from '../../git/whole-history.js';
import type { StepContext } from '../step-context.js';
import { incomplete } from './incomplete.js';

interface Fetched {
  /** The session's snapshot, unless it is gone. */
  snapshot: Session['snapshot'];
  tags: Tag[];
}

/** Fetches what the workspace needs. */
export async function fetchCode({ job, holder, session }: StepContext): Promise<Fetched> {
  const { repository } = job;

  try {
    const snapshot = session.snapshot && (await fetchKept(repository, session.snapshot));
    const commits = [holder.revision, holder.base.revision, snapshot?.revision ?? []].flat();

    return { snapshot, tags: await fetchWholeHistory(repository, commits) };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;

    const fix =
      'Try again when the remote can be reached. A shallow or partial clone needs it too.';
    throw incomplete('its history could not be fetched', error.stderr, fix);
  }
}

/** Undefined if its ref has been deleted. */
export async function fetchKept<Work extends Kept>(repository: Repository, snapshot: Work) {
  if (await hasCommits(repository, [snapshot.revision])) return snapshot;

  try {
    await fetchObjects(repository, [snapshot.ref]);
  } catch (error) {
    // After any other failure the snapshot may still be there, and going on would drop it.
    if (!failedWith(error, /couldn't find remote ref/)) throw error;
  }

  return (await hasCommits(repository, [snapshot.revision])) ? snapshot : undefined;
}
