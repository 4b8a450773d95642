// Writes the outcome's patch, which is for people. It may be far larger than fits in memory.

import { createReadStream } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { LIMITS } from '../../core/limits.js';
import { Redactor } from '../redactor.js';
import type { Workspace } from '../workspace/workspace.js';

const CHUNK_BYTES = 2 ** 20;

type Commits = [from: string, to: string];

/** A patch also shows old lines, which the search of the new objects for secrets has not seen. */
export function writePatch(
  workspace: Workspace,
  commits: Commits,
  path: string,
  secrets: string[],
) {
  return writeRedacted(workspace, ['diff-tree', '-p', '--binary', ...commits], path, secrets);
}

/** For work that was refused. It has no binary files, whose encoding would hide a secret. */
export function writeTextPatch(
  workspace: Workspace,
  commits: Commits,
  path: string,
  secrets: string[],
) {
  const args = ['-c', 'core.bigFileThreshold=10m', 'diff-tree', '-p', ...commits];
  return writeRedacted(workspace, args, path, secrets);
}

async function writeRedacted(
  workspace: Workspace,
  args: string[],
  path: string,
  secrets: string[],
): Promise<void> {
  // Beside the workspace, where nothing in the sandbox can swap it for a link.
  const unredacted = `${workspace.path}.patch`;

  try {
    await workspace.saveOutput(args, unredacted);
    await writeFile(path, redacted(unredacted, secrets), 'latin1');
  } finally {
    await rm(unredacted, { force: true });
  }
}

/** Latin-1 has one character for each byte, so a file in any encoding comes through unchanged. */
async function* redacted(file: string, secrets: string[]): AsyncIterable<string> {
  const asBytes = secrets.map((secret) => Buffer.from(secret).toString('latin1'));
  const redactor = new Redactor([...new Set([...secrets, ...asBytes])]);
  const chunks: AsyncIterable<string> = createReadStream(file, {
    encoding: 'latin1',
    highWaterMark: CHUNK_BYTES,
  });

  let bytes = 0;
  for await (const chunk of chunks) {
    if (bytes >= LIMITS.patchBytes) {
      yield `\n[The patch is cut here, at ${LIMITS.patchBytes / 2 ** 20} MB.]\n`;
      return;
    }
    bytes += chunk.length;
    yield redactor.write(chunk);
  }
  yield redactor.end();
}
