// Folders for downloads. Any that has not been removed by then goes when the process exits.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folders = new Set<string>();

process.once('exit', () => folders.forEach(removeTemporaryFolder));

export function temporaryFolder(env: NodeJS.ProcessEnv): string {
  // A runner empties its own temporary folder even after a job was killed.
  const folder = mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), 'shipper-artifact-'));
  folders.add(folder);
  return folder;
}

export function removeTemporaryFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  folders.delete(folder);
}
