import type { GitResult } from '../git/git.js';
import { leasedPush, type RefUpdate } from '../git/leased-push.js';
import type { Project } from './project.js';

export function push(
  { git, timeoutMs }: Project,
  remote: string,
  updates: RefUpdate[],
): Promise<GitResult> {
  return git.attempt(leasedPush(remote, updates), { timeoutMs });
}

/** Why a push failed. */
export function causeOf({ stdout, stderr }: GitResult): string {
  return /^!\t.*\t(.*)$/m.exec(stdout.toString())?.[1] ?? stderr;
}
