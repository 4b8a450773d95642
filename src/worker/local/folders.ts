// Where a local holder keeps things. Outcomes stay with the clone. The workspace is outside it,
// because agents refuse to edit files under a `.git` folder.

import { existsSync } from 'node:fs';
import { mkdir, readlink, symlink } from 'node:fs/promises';
import { homedir, hostname } from 'node:os';
import { join } from 'node:path';
import type { Place } from '../../core/runs/holder.js';
import { OUTCOME_FILES } from '../../core/runs/outcome.js';
import { shipperFolder } from '../../git/repository.js';
import { hasCode } from '../error-code.js';
import { foldersIn } from '../folders.js';
import { ProgressFile } from '../outcome/progress.js';
import { readOutcome } from '../outcome/read.js';
import { thisProcess } from '../process/identity.js';
import { aliasOf } from './privacy.js';

export function outcomesFolder(gitDir: string): string {
  return join(shipperFolder(gitDir), 'outcomes');
}

export function foldersOf(gitDir: string, nonce: string) {
  const outcomeDir = join(outcomesFolder(gitDir), nonce);
  const scratchLink = join(outcomesFolder(gitDir), `${nonce}.scratch`);

  return {
    outcomeDir,
    scratchLink,
    log: join(outcomeDir, OUTCOME_FILES.log),
    patch: join(outcomeDir, OUTCOME_FILES.patch),
    existingOutcome: () =>
      existsSync(join(outcomeDir, OUTCOME_FILES.outcome)) ? outcomeDir : undefined,
    existingScratch: () =>
      readlink(scratchLink).catch((error: unknown) => {
        // There is no link, or an agent has put a file in its place.
        if (hasCode(error, 'ENOENT', 'EINVAL')) return undefined;
        throw error;
      }),
  };
}

export function stateFolder(env: NodeJS.ProcessEnv): string {
  return join(env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'shipper');
}

/** The link lets a process with another environment find the workspace, and rescue it. */
export async function makeScratch(gitDir: string, nonce: string, env: NodeJS.ProcessEnv) {
  const scratchDir = join(stateFolder(env), nonce);

  await mkdir(scratchDir, { recursive: true, mode: 0o700 });
  await symlink(scratchDir, foldersOf(gitDir, nonce).scratchLink);
  return scratchDir;
}

/** The holder's workspace, if an agent may have written there and the outcome has no copy of it. */
export async function unsavedWorkspace(gitDir: string, nonce: string): Promise<string | undefined> {
  const { outcomeDir, existingScratch } = foldersOf(gitDir, nonce);
  const scratchDir = await existingScratch();
  if (!scratchDir) return undefined;

  const { workspace, progress } = foldersIn(scratchDir);
  const delivery = await readOutcome(outcomeDir);
  if (!existsSync(workspace) || (delivery.kind === 'outcome' && delivery.outcome.work)) {
    return undefined;
  }

  try {
    return ProgressFile.read(progress)?.hasWork ? workspace : undefined;
  } catch {
    // A damaged file cannot show that there is nothing to lose.
    return workspace;
  }
}

export function thisSupervisor(gitDir: string): Place {
  return { runner: 'local', host: aliasOf(hostname()), ...thisProcess(), gitDir: aliasOf(gitDir) };
}
