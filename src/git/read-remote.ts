// GitHub drops a request now and then, and one such reply must not cost a step.

import pRetry from 'p-retry';
import { failedWith, type Git } from './git.js';

/** Four tries, with pauses of 0.25, 0.5 and 1 second. */
export const REMOTE_RETRIES = { retries: 3, minTimeout: 250 };

/** Only what is named arrives: no other ref moves, and no other work is set off. */
export const FETCH = [
  'fetch',
  '--quiet',
  '--refmap=',
  '--no-tags',
  '--no-prune-tags',
  '--no-write-fetch-head',
  '--no-auto-gc',
  '--recurse-submodules=no',
];

/** A time limit that ran out is not among these: it is long, and the job has one too. */
const TEMPORARY =
  /returned error: (403|408|429|5\d\d)|RPC failed|early EOF|unexpected disconnect|Empty reply|Connection reset|Failed to connect/;

/** Like `Git.run`, for a command that only reads from a remote. A temporary failure is retried. */
export function readRemote(
  git: Git,
  args: string[],
  timeoutMs: number,
  input?: string,
): Promise<string> {
  return pRetry(() => git.run(args, { timeoutMs, input }), {
    ...REMOTE_RETRIES,
    shouldRetry: ({ error }) => failedWith(error, TEMPORARY),
  });
}

/** Not a 403, which after these retries is a refusal. */
export function isRemoteOutage(error: unknown): boolean {
  return failedWith(error, TEMPORARY) && !failedWith(error, /\b403\b/);
}
