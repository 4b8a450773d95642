// GitHub drops a request now and then, and one such reply must not cost a step.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Git, GitResult } from './git.js';

const TRIES = 4;

/** Only what is named arrives: no other ref moves, and no other work is set off. */
export const FETCH = [
  'fetch',
  '--quiet',
  '--refmap=',
  '--no-tags',
  '--no-write-fetch-head',
  '--no-auto-gc',
  '--recurse-submodules=no',
];

/** A time limit that ran out is not among these: it is long, and the job has one too. */
const PASSING =
  /returned error: (403|408|429|5\d\d)|RPC failed|early EOF|unexpected disconnect|Empty reply|Connection reset|Failed to connect/;

/** Runs a git command that only reads from a remote, again if its failure may pass. */
export async function readRemote(git: Git, args: string[], timeoutMs: number): Promise<GitResult> {
  for (let tries = 1; ; tries++) {
    const result = await git.attempt(args, { timeoutMs });
    if (result.ok || tries === TRIES || !PASSING.test(result.stderr)) return result;

    await sleep(250 * 2 ** (tries - 1));
  }
}
