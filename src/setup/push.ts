import type { GitResult } from '../git/git.js';
import type { Site } from './site.js';

/** Without `from` the ref must not exist, and without `to` it is deleted. */
interface Update {
  ref: string;
  from?: string;
  to?: string;
}

/** All of the updates or none, and only if each ref still is at `from`. */
export function push(
  { git, timeoutMs }: Site,
  remote: string,
  updates: Update[],
): Promise<GitResult> {
  const args = [
    ...['push', '--porcelain', '--atomic', '--no-verify', '--no-follow-tags', '--no-signed'],
    '--recurse-submodules=no',
    ...updates.map(({ ref, from = '' }) => `--force-with-lease=${ref}:${from}`),
    remote,
    ...updates.map(({ ref, to = '' }) => `${to}:${ref}`),
  ];
  return git.attempt(args, { timeoutMs });
}
