// Carries an edit of one version of a file over to another version.

import { randomUUID } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Version } from './file-list.js';
import type { Workspace } from './workspace.js';

/** `git merge-file` counts conflicts up to this. A higher status means that a file is binary. */
const MOST_CONFLICTS = 127;

interface Merged {
  version?: Version;
  hasConflicts: boolean;
}

/** `original` became `edited`. The result is `target` with that change. */
export async function mergeEdit(
  workspace: Workspace,
  original?: Version,
  edited?: Version,
  target?: Version,
): Promise<Merged> {
  if (original?.id === edited?.id) return { version: target, hasConflicts: false };

  const { git, gitDir } = workspace;
  const replaced = { version: edited, hasConflicts: false };
  if (!original || !edited || !target) return replaced;

  const versions = [target, original, edited];
  if (versions.some(({ mode }) => !mode.startsWith('100'))) return replaced;

  const files = versions.map(({ id }) => ({ id, path: join(gitDir, `merge-${randomUUID()}`) }));
  const paths = files.map(({ path }) => path);

  try {
    for (const { id, path } of files) await workspace.saveOutput(['cat-file', 'blob', id], path);

    const labels = ['-L', 'branch', '-L', 'base', '-L', 'your edit'];
    const { stdout, exitCode } = await git.attempt(['merge-file', '-p', ...labels, ...paths]);
    if (exitCode === null || exitCode > MOST_CONFLICTS) return replaced;

    const appended = exitCode > 0 ? await withAppendedLines(paths) : undefined;
    const id = await git.run(['hash-object', '-w', '--stdin'], { input: appended ?? stdout });
    return { version: { mode: target.mode, id }, hasConflicts: exitCode > 0 && !appended };
  } finally {
    await Promise.all(paths.map((path) => rm(path, { force: true })));
  }
}

/** Git sees a conflict if both end differently, but lines that were only appended have one place. */
async function withAppendedLines(paths: string[]): Promise<Buffer | undefined> {
  const [target = '', original = '', edited = ''] = await Promise.all(
    paths.map((path) => readFile(path, 'latin1')),
  );
  if (!edited.startsWith(original) || !target.endsWith('\n')) return undefined;

  return Buffer.from(target + edited.slice(original.length), 'latin1');
}
