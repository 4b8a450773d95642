import { setTimeout as sleep } from 'node:timers/promises';
import { MoveRefused, type RefMove } from '../core/ports/store.js';
import { Refusal } from '../core/refusal.js';
import type { Git } from '../git/git.js';
import { checkoutOf } from '../git/worktrees.js';
import { NAMESPACE, type Refs, type Swap } from './refs.js';

/** Another writer holds a ref's lock file for milliseconds, and git itself waits 100 of them. */
const TRIES = 10;

export function localRefs(git: Git): Refs {
  const isAtStart = async ({ ref, from }: RefMove) =>
    (await git.ask(['rev-parse', '--verify', '--quiet', ref])) === from;

  async function swap({ record, moves, index }: Swap): Promise<boolean> {
    await refuseCheckedOut(git, moves);

    const lines = [record, ...moves].map(({ ref, from, to }) =>
      from ? `update ${ref} ${to} ${from}\n` : `create ${ref} ${to}\n`,
    );
    if (index) lines.push(index.to ? `update ${index.ref} ${index.to}\n` : `delete ${index.ref}\n`);

    for (let tries = 1; ; tries++) {
      const { ok, stderr } = await git.attempt(['update-ref', '--stdin'], {
        input: lines.join(''),
      });
      if (ok) return true;
      if (!(await isAtStart(record))) return false;

      const locked = stderr.includes('.lock');
      if (!locked && moves.length > 0) throw new MoveRefused(stderr);
      if (!locked || tries === TRIES) {
        throw new Refusal('store_unreachable', `Git cannot update ${record.ref}: ${stderr}`);
      }
      await sleep(20 * tries);
    }
  }

  return { refresh: (name) => Promise.resolve(`${NAMESPACE}/${name}`), swap };
}

/** Moving a branch under a working tree would make that tree look as if it undid the commits. */
async function refuseCheckedOut(git: Git, moves: RefMove[]): Promise<void> {
  for (const { ref } of moves.filter((move) => move.ref.startsWith('refs/heads/'))) {
    const folder = await checkoutOf(git, ref);
    if (folder) throw new MoveRefused(`it is checked out in ${folder}; switch to another branch`);
  }
}
