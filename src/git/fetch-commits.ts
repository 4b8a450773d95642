import { FETCH, readRemote } from './read-remote.js';
import { isShallow, type Repository } from './repository.js';

const FETCH_TIMEOUT_MS = 10 * 60_000;

/** Brings in these commits with their whole history, which a merge base needs. */
export async function fetchCommits(repository: Repository, commits: string[]): Promise<void> {
  if (!repository.remote) return;

  const shallow = isShallow(repository);
  if (!shallow && (await hasCommits(repository, commits))) return;

  await fetchObjects(repository, [...new Set(commits)], shallow ? ['--unshallow'] : []);
}

export async function hasCommits({ git }: Repository, commits: string[]): Promise<boolean> {
  const { ok } = await git.attempt(['rev-list', '--quiet', '--no-walk', ...commits, '--']);
  return ok;
}

export async function fetchObjects(
  { git, remote }: Repository,
  wanted: string[],
  options: string[] = [],
): Promise<void> {
  if (!remote) return;

  await readRemote(git, [...FETCH, ...options, '--', remote, ...wanted], FETCH_TIMEOUT_MS);
}
