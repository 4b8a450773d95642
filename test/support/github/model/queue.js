import { record } from './issues.js';

export const QUEUE_BOT = 'github-merge-queue[bot]';

/** The pull requests that wait to be merged into the branch, first to last. */
export function queueOf(repository, branch) {
  const rank = ({ queued }) => (queued.jump ? -queued.id : queued.id);

  return repository.issues
    .filter((pull) => pull.queued && pull.base === branch)
    .sort((one, other) => rank(one) - rank(other));
}

export function joinQueue(repository, pull, jump, by) {
  const { site } = repository;
  pull.queued = { id: site.nextId(), by, at: site.timestamp(), jump };
  record(repository, pull, by, { event: 'added_to_merge_queue' });
  return pull;
}

export function leaveQueue(repository, pull, reason, by = QUEUE_BOT) {
  if (!pull.queued) return pull;

  delete pull.queued;
  record(repository, pull, by, { event: 'removed_from_merge_queue', reason, sha: pull.headSha });
  return pull;
}
