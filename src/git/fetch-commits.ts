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
  /** The server leaves out what our commits reach, even if a partial clone lacks it. */
  { claimNothing = false } = {},
): Promise<void> {
  if (!remote) return;

  const negotiation = claimNothing ? ['-c', 'fetch.negotiationAlgorithm=noop'] : [];
  const args = [...negotiation, ...FETCH, ...options, '--stdin', '--', remote];
  await readRemote(git, args, FETCH_TIMEOUT_MS, `${wanted.join('\n')}\n`);
}
