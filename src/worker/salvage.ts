// Writes the outcome of a local supervisor that died before it could.

import { existsSync } from 'node:fs';
import { readlink, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Holder } from '../core/holder.js';
import { OUTCOME_FILES, type Result } from '../core/outcome.js';
import { foldersIn } from './folders.js';
import { Journal } from './outcome/journal.js';
import { writeOutcome } from './outcome/write.js';
import { startOf } from './process/identity.js';

const POLL_MS = 25;

/** After this long a lock's pid is taken to be some later process's. */
const PATIENCE_MS = 120_000;

const DIED: Result = {
  kind: 'failed',
  cause: 'outcome_missing',
  message:
    'Its supervisor died before the step had a result. The work was rescued from its workspace.',
};

interface Remains {
  outcomeDir: string;
  scratchDir: string;
  id: number;
  holder: Holder;
  env: NodeJS.ProcessEnv;
}

/** Does nothing if there is an outcome already, or if work never began. */
export async function salvage(remains: Remains): Promise<void> {
  const { outcomeDir, scratchDir, holder } = remains;
  const isWritten = () => existsSync(join(outcomeDir, OUTCOME_FILES.outcome));

  const progress = Journal.read(foldersIn(scratchDir).progress);
  if (!progress || isWritten()) return;

  const lock = await takeLock(scratchDir);
  if (!lock) return;

  try {
    if (isWritten()) return;
    await writeOutcome(
      { ...remains, nonce: holder.nonce },
      progress,
      holder.stop ? { kind: 'stopped' } : DIED,
    );
  } finally {
    await rm(lock, { force: true });
  }
}

/**
 * A lock is a link to its owner's pid. One whose owner died is passed over and never removed, so
 * two processes cannot both take its place. Undefined once the folder has been settled and removed.
 */
async function takeLock(scratchDir: string): Promise<string | undefined> {
  let number = 0;
  let deadline = Date.now() + PATIENCE_MS;

  for (;;) {
    const lock = join(scratchDir, `salvage-${number}.lock`);

    try {
      await symlink(String(process.pid), lock);
      return lock;
    } catch (error) {
      // Node's file errors carry a code.
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT') return undefined;
      if (code !== 'EEXIST') throw error;
    }

    const owner = await readlink(lock).catch(() => undefined);
    if (owner && (startOf(Number(owner)) === undefined || Date.now() > deadline)) {
      number += 1;
      deadline = Date.now() + PATIENCE_MS;
    } else {
      await sleep(POLL_MS);
    }
  }
}
