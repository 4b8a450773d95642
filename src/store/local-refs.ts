import pRetry from 'p-retry';
import { MoveRefused, type RefMove } from '../core/ports/store.js';
import { Refusal } from '../core/refusal.js';
import { failedWith, GitError, type Git } from '../git/git.js';
import type { RefUpdate } from '../git/leased-push.js';
import { checkoutOf, releaseFromOwn } from '../git/worktrees.js';
import { NAMESPACE, type Refs, type Swap } from './refs.js';

/** Another writer holds a ref's lock file for milliseconds, and git itself waits 100 of them. */
const LOCK_RETRIES = { retries: 9, minTimeout: 20, maxTimeout: 130 };
const LOCKED = /\.lock/;

export function localRefs(git: Git): Refs {
  const isAtStart = async ({ ref, from }: RefMove) =>
    (await git.ask(['rev-parse', '--verify', '--quiet', ref])) === from;

  async function swap({ record, moves, indexes = [] }: Swap): Promise<boolean> {
    await refuseCheckedOut(git, moves);

    const lines = [record, ...moves].map(({ ref, from, to }) =>
      from ? `update ${ref} ${to} ${from}\n` : `create ${ref} ${to}\n`,
    );
    lines.push(...indexes.map(({ ref, to }) => (to ? `update ${ref} ${to}\n` : `delete ${ref}\n`)));

    async function update(): Promise<boolean> {
      try {
        await git.run(['update-ref', '--stdin'], { input: lines.join('') });
        return true;
      } catch (error) {
        // Another writer was first.
        if (error instanceof GitError && !(await isAtStart(record))) return false;
        throw error;
      }
    }

    try {
      return await pRetry(update, {
        ...LOCK_RETRIES,
        shouldRetry: ({ error }) => failedWith(error, LOCKED),
      });
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      if (moves.length > 0 && !failedWith(error, LOCKED)) throw new MoveRefused(error.stderr);
      throw new Refusal('store_unreachable', `Git cannot update ${record.ref}: ${error.stderr}`);
    }
  }

  async function moveEach(moves: RefUpdate[]): Promise<void> {
    for (const { ref, from, to } of moves) {
      if (to) await swap({ record: { ref, from, to }, moves: [] });
      else await git.attempt(['update-ref', '-d', ref, from ?? '']);
    }
  }

  return { refresh: (name) => Promise.resolve(`${NAMESPACE}/${name}`), swap, moveEach };
}

/** Moving a branch under a working tree would make that tree look as if it undid the commits. */
async function refuseCheckedOut(git: Git, moves: RefMove[]): Promise<void> {
  for (const { ref } of moves.filter((move) => move.ref.startsWith('refs/heads/'))) {
    if (!(await checkoutOf(git, ref))) continue;
    await releaseFromOwn(git, ref);

    const folder = await checkoutOf(git, ref);
    if (folder) throw new MoveRefused(`it is checked out in ${folder}; switch to another branch`);
  }
}
