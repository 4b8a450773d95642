import { messageOf } from '../../core/refusal.js';
import type { Session } from '../../core/run.js';
import { fetchCommits, fetchObjects, hasCommits } from '../../git/fetch-commits.js';
import type { StepContext } from '../step-context.js';

/** Fetches what the workspace needs. Returns the session's snapshot, unless it is gone. */
export async function fetchCode({
  job,
  holder,
  session,
}: StepContext): Promise<Session['snapshot']> {
  const { repository } = job;
  const { snapshot } = session;

  await fetchCommits(repository, [holder.revision, holder.base.revision]);

  if (!snapshot) return undefined;
  if (await hasCommits(repository, [snapshot.revision])) return snapshot;

  try {
    await fetchObjects(repository, [snapshot.ref]);
  } catch (error) {
    // After any other failure the snapshot may still be there, and going on would drop it.
    if (!messageOf(error).includes("couldn't find remote ref")) throw error;
  }

  return (await hasCommits(repository, [snapshot.revision])) ? snapshot : undefined;
}
