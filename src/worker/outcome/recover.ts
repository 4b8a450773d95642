// Writes the outcome of a local supervisor that died before it could.

import { existsSync } from 'node:fs';
import { readlink, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Holder } from '../../core/runs/holder.js';
import { OUTCOME_FILES, type Result } from '../../core/runs/outcome.js';
import { hasCode } from '../error-code.js';
import { foldersIn } from '../folders.js';
import { startOf } from '../process/identity.js';
import { appendNote } from '../session-log.js';
import { type Progress, ProgressFile } from './progress.js';
import { writeOutcome } from './write.js';

const POLL_MS = 25;

/** After this long a lock's pid is taken to be some later process's. */
const LOCK_TIMEOUT_MS = 120_000;

const DIED: Result = {
  kind: 'failed',
  cause: 'outcome_missing',
  message:
    'The supervisor died before the step had a result. Its work so far was recovered from the workspace.',
};

interface DeadHolder {
  outcomeDir: string;
  scratchDir: string;
  id: number;
  holder: Holder;
  env: NodeJS.ProcessEnv;
}

/** Does nothing if there is an outcome already, or if work never began. */
export async function recoverOutcome(dead: DeadHolder): Promise<void> {
  const { outcomeDir, scratchDir, holder } = dead;
  const isWritten = () => existsSync(join(outcomeDir, OUTCOME_FILES.outcome));

  const progress = isWritten() ? undefined : readProgress(dead);
  if (!progress) return;

  const lock = await takeLock(scratchDir);
  if (!lock) return;

  try {
    if (isWritten()) return;
    await writeOutcome(
      { ...dead, nonce: holder.nonce },
      progress,
      holder.stop ? { kind: 'stopped' } : DIED,
    );
  } finally {
    await rm(lock, { force: true });
  }
}

/** A damaged file must not keep the issue locked, so settle goes on without an outcome. */
function readProgress({ scratchDir, outcomeDir }: DeadHolder): Progress | undefined {
  const path = foldersIn(scratchDir).progress;

  try {
    return ProgressFile.read(path);
  } catch (error) {
    // The error's own message could quote the file, which is not redacted.
    const why = error instanceof Error ? error.name : 'unknown error';
    appendNote(outcomeDir, `The work was not recovered, because ${path} cannot be read (${why}).`);
    return undefined;
  }
}

/**
 * A lock is a link to its owner's pid. One whose owner died is passed over and never removed, so
 * two processes cannot both take its place. Undefined once the folder has been settled and removed.
 */
async function takeLock(scratchDir: string): Promise<string | undefined> {
  let number = 0;
  let deadline = Date.now() + LOCK_TIMEOUT_MS;

  for (;;) {
    const lock = join(scratchDir, `recovery-${number}.lock`);

    try {
      await symlink(String(process.pid), lock);
      return lock;
    } catch (error) {
      if (hasCode(error, 'ENOENT')) return undefined;
      if (!hasCode(error, 'EEXIST')) throw error;
    }

    const owner = await ownerOf(lock);
    if (owner && (startOf(Number(owner)) === undefined || Date.now() > deadline)) {
      number += 1;
      deadline = Date.now() + LOCK_TIMEOUT_MS;
    } else {
      await sleep(POLL_MS);
    }
  }
}

/** Undefined if the lock has just been released. */
async function ownerOf(lock: string): Promise<string | undefined> {
  try {
    return await readlink(lock);
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    throw error;
  }
}
