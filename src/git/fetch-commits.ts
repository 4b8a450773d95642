import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readConfig } from './config.js';
import { FETCH, readRemote } from './read-remote.js';
import { isShallow, type Repository } from './repository.js';

const FETCH_TIMEOUT_MS = 10 * 60_000;

/** Brings in these commits with their whole history, which a merge base needs. */
export async function fetchCommits(repository: Repository, commits: string[]): Promise<void> {
  if (!repository.remote) return;

  const shallow = isShallow(repository);
  if (!shallow && (await hasCommits(repository, commits))) return;

  // Git fetches a tree or a file that was left out when it is first read.
  const filter = repository.disposable ? ['--filter=tree:0'] : [];
  await fetchObjects(
    repository,
    [...new Set(commits)],
    [...filter, ...(shallow ? ['--unshallow'] : [])],
  );
}

/** The same, but a disposable repository gets only their lists of files: no history, no content. */
export async function fetchTips(repository: Repository, commits: string[]): Promise<void> {
  const isUnused = repository.disposable && !(await isPartial(repository));
  if (!isUnused) return fetchCommits(repository, commits);

  await fetchObjects(repository, [...new Set(commits)], ['--depth=1', '--filter=blob:none']);
}

/** A remote takes commits without their history only if one of its refs still reaches that. */
export const LACKS_HISTORY = /shallow update not allowed/;

/** Brings in the history that `fetchTips` left out. */
export async function fetchHistory(repository: Repository): Promise<void> {
  const cutAt = await readFile(join(repository.gitDir, 'shallow'), 'utf8');
  await fetchCommits(repository, cutAt.trim().split('\n'));
}

/** Brings in what a branch has gained since the commit `known`, and gives its tip. */
export async function fetchBranch(repository: Repository, name: string, known: string) {
  const { git, disposable } = repository;
  const copy = `refs/shipper/remote/heads/${known}`;

  // Git tells the server only of commits that a ref points to.
  await git.run(['update-ref', copy, known]);
  try {
    const filter = disposable ? ['--filter=blob:none'] : [];
    await fetchObjects(repository, [`+refs/heads/${name}:${copy}`], filter);
    return await git.run(['rev-parse', copy]);
  } finally {
    await git.run(['update-ref', '-d', copy]);
  }
}

async function isPartial({ git }: Repository): Promise<boolean> {
  return (await readConfig(git, /^remote\..+\.promisor$/)).length > 0;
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

  const filter = options.some((option) => option.startsWith('--filter=')) ? [] : ['--no-filter'];
  const negotiation = claimNothing ? ['-c', 'fetch.negotiationAlgorithm=noop'] : [];
  const args = [...negotiation, ...FETCH, ...filter, ...options, '--stdin', '--', remote];
  await readRemote(git, args, FETCH_TIMEOUT_MS, `${wanted.join('\n')}\n`);
}
