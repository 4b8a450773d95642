// Saves an agent's commits, and what it left uncommitted, into the outcome.

import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '../../core/limits.js';
import type { Holder } from '../../core/runs/holder.js';
import { OUTCOME_FILES, type Uncommitted, type Work } from '../../core/runs/outcome.js';
import type { Git } from '../../git/git.js';
import { type Range, unpublishable } from '../../git/new-objects.js';
import { EarlyExit } from '../early-exit.js';
import { holdsSecret, redact } from '../secrets.js';
import type { Workspace } from '../workspace/workspace.js';
import { packLargeFiles } from './large-files.js';
import { writePatch, writeTextPatch } from './patch.js';
import { addedFiles, storedBytes } from './size.js';

const BUNDLED_REFS = ['refs/outcome/work', 'refs/outcome/large-files'];
const TOO_LARGE = `it is larger than ${LIMITS.bundleBytes / 2 ** 20} MB (add generated files to \`.gitignore\`)`;

/** Reports the branch and the head as they are. Whether they are allowed is for settle to say. */
export async function bundleWork(
  workspace: Workspace,
  holder: Holder,
  outcomeDir: string,
  secrets: string[],
): Promise<Work> {
  const { git } = workspace;
  const bundle = join(outcomeDir, OUTCOME_FILES.bundle);
  const patch = join(outcomeDir, OUTCOME_FILES.patch);

  await workspace.removeLocks();
  const [{ head, snapshot }, ref] = await Promise.all([
    workspace.capture('Uncommitted work'),
    git.ask(['symbolic-ref', '--quiet', 'HEAD']),
  ]);

  const branch = redact(ref?.replace(/^refs\/heads\//, '') ?? 'HEAD', secrets);
  const tip = snapshot ?? head;
  if (tip === holder.revision) return { branch, head };

  const known = [holder.revision, holder.base.revision];
  const largeFiles = await packLargeFiles(workspace, { tips: [tip], known });
  const range = { tips: largeFiles ? [tip, largeFiles] : [tip], known };

  const problem = await writeBundle(workspace, [holder.revision, tip], range, bundle, secrets);
  if (problem) {
    await writeTextPatch(workspace, [holder.revision, tip], patch, secrets);
    throw EarlyExit.failed(
      'outcome_refused',
      `The work was not saved, because ${problem}. ` +
        `The changes, with secrets removed, are in \`${OUTCOME_FILES.patch}\` in the run's outcome.`,
    );
  }
  if (!snapshot) return { branch, head, largeFiles };

  const [uncommitted] = await Promise.all([
    listUncommitted(git, secrets),
    writePatch(workspace, [head, snapshot], patch, secrets),
  ]);
  return { branch, head, snapshot, uncommitted, largeFiles };
}

/** Returns why there can be none, if there is a reason. The quickest reasons are tried first. */
async function writeBundle(
  workspace: Workspace,
  ends: [from: string, to: string],
  range: Range,
  path: string,
  secrets: string[],
) {
  const { git } = workspace;
  const { tips, known } = range;

  const stored = await storedBytes(git, range);
  if (stored === 0) return undefined;

  if (stored > LIMITS.bundleBytes) {
    const added = await addedFiles(git, ends, range);
    if (added.bytes > LIMITS.bundleBytes) {
      return `${TOO_LARGE}, and its largest new file is \`${added.largest}\``;
    }
  }

  const danger = await unpublishable(git, range, (text) => holdsSecret(text, secrets));
  if (danger) return danger;

  const refs = BUNDLED_REFS.slice(0, tips.length);
  const input = refs.map((ref, index) => `update ${ref} ${tips[index] ?? ''}\n`).join('');
  await git.run(['update-ref', '--stdin'], { input });
  await workspace.saveOutput(
    ['bundle', 'create', '--quiet', '-', ...refs, '--not', ...known],
    path,
  );
  if ((await stat(path)).size <= LIMITS.bundleBytes) return undefined;

  await rm(path);
  return TOO_LARGE;
}

async function listUncommitted(git: Git, secrets: string[]): Promise<Uncommitted> {
  const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=all'];
  const entries = (await git.run(['status', ...options])).split('\0').filter(Boolean);

  const paths = (status: RegExp) =>
    entries
      .filter((entry) => status.test(entry))
      .slice(0, LIMITS.listItems)
      .map((entry) => redact(entry.slice(3), secrets));

  return { staged: paths(/^[^ ?]/), unstaged: paths(/^.[^ ?]/), untracked: paths(/^\?\?/) };
}
