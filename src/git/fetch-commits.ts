import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GitError } from './git.js';
import { FETCH, readRemote } from './read-remote.js';
import type { Repository } from './repository.js';

const FETCH_TIMEOUT_MS = 10 * 60_000;

/** Brings in these commits with their whole history, which a merge base needs. */
export async function fetchCommits(repository: Repository, commits: string[]): Promise<void> {
  if (!repository.remote) return;

  const shallow = existsSync(join(repository.gitDir, 'shallow'));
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

  const args = [...FETCH, ...options, '--', remote, ...wanted];
  const result = await readRemote(git, args, FETCH_TIMEOUT_MS);
  if (!result.ok) throw new GitError(args, result);
}
