// Where a local holder keeps things. Outcomes stay with the clone. The workspace is outside it,
// because agents refuse to edit files under a `.git` folder.

import { existsSync } from 'node:fs';
import { mkdir, readlink, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Place } from '../../core/holder.js';
import { OUTCOME_FILES } from '../../core/outcome.js';
import { shipperFolder } from '../../git/repository.js';
import { hasCode } from '../error-code.js';
import { thisProcess } from '../process/identity.js';

export function foldersOf(gitDir: string, nonce: string) {
  const outcomeDir = join(shipperFolder(gitDir), 'outcomes', nonce);
  const scratchLink = join(shipperFolder(gitDir), 'outcomes', `${nonce}.scratch`);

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

/** The link lets a process with another environment find the workspace, and rescue it. */
export async function makeScratch(gitDir: string, nonce: string, env: NodeJS.ProcessEnv) {
  const state = env.XDG_STATE_HOME || join(homedir(), '.local', 'state');
  const scratchDir = join(state, 'shipper', nonce);

  await mkdir(scratchDir, { recursive: true, mode: 0o700 });
  await symlink(scratchDir, foldersOf(gitDir, nonce).scratchLink);
  return scratchDir;
}

export function thisSupervisor(gitDir: string): Place {
  return { ...thisProcess(), gitDir };
}
