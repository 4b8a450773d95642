// Saves an agent's commits, and what it left uncommitted, into the outcome.

import { rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Holder } from '../../core/holder.js';
import { LIMITS } from '../../core/limits.js';
import { OUTCOME_FILES, type Uncommitted, type Work } from '../../core/outcome.js';
import type { Git } from '../../git/git.js';
import { type Range, unpublishable } from '../../git/new-objects.js';
import { Halt } from '../halt.js';
import { holdsSecret, redact } from '../secrets.js';
import type { Workspace } from '../workspace/workspace.js';

const BUNDLED_REF = 'refs/outcome/work';
const SKIP_LARGE_FILES = ['-c', 'core.bigFileThreshold=10m'];

/** Reports the branch and the head as they are. Whether they are allowed is for settle to say. */
export async function bundleWork(
  workspace: Workspace,
  holder: Holder,
  outcomeDir: string,
  secrets: string[],
): Promise<Work> {
  const { git } = workspace;
  const patch = join(outcomeDir, OUTCOME_FILES.patch);

  await workspace.removeLocks();
  const [{ head, snapshot }, ref] = await Promise.all([
    workspace.capture('Uncommitted work'),
    git.ask(['symbolic-ref', '--quiet', 'HEAD']),
  ]);

  const branch = redact(ref?.replace(/^refs\/heads\//, '') ?? 'HEAD', secrets);
  const tip = snapshot ?? head;
  if (tip === holder.revision) return { branch, head };

  const range = { tips: [tip], known: [holder.revision, holder.base.revision] };
  const problem =
    (await unpublishable(git, range, (text) => holdsSecret(text, secrets))) ??
    (await writeBundle(git, tip, range, join(outcomeDir, OUTCOME_FILES.bundle)));

  if (problem) {
    // Not `--binary`: its encoding would hide a secret from redaction.
    const changes = await git.run([...SKIP_LARGE_FILES, 'diff-tree', '-p', holder.revision, tip]);
    await writeFile(patch, `${redact(changes, secrets)}\n`);
    throw refusal(
      problem,
      `A redacted patch, \`${OUTCOME_FILES.patch}\`, is in the run's outcome.`,
    );
  }

  const [uncommitted] = await Promise.all([
    snapshot === undefined ? undefined : listUncommitted(git, secrets),
    snapshot && writePatch(git, [head, snapshot], patch, secrets),
  ]);

  return { branch, head, snapshot, uncommitted };
}

/** Returns why there can be none, if there is a reason. */
async function writeBundle(git: Git, tip: string, { known }: Range, path: string) {
  const hasNew = await git.run(['rev-list', '--max-count=1', tip, '--not', ...known, '--']);
  if (!hasNew) return undefined;

  await git.run(['update-ref', BUNDLED_REF, tip]);
  await rm(`${path}.lock`, { force: true });
  await git.run(['bundle', 'create', '--quiet', path, BUNDLED_REF, '--not', ...known]);

  if ((await stat(path)).size <= LIMITS.bundleBytes) return undefined;

  await rm(path);
  return `it is larger than ${LIMITS.bundleBytes / 2 ** 20} MB (add generated files to \`.gitignore\`)`;
}

/** A patch also shows old lines, which the search of the new objects has not seen. */
async function writePatch(git: Git, commits: string[], path: string, secrets: string[]) {
  const { stdout } = await git.attempt(['diff-tree', '-p', '--binary', ...commits]);
  const text = stdout.toString();

  await writeFile(path, holdsSecret(text, secrets) ? redact(text, secrets) : stdout);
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

function refusal(problem: string, advice: string): Halt {
  return Halt.failed('outcome_refused', `The work was not saved, because ${problem}. ${advice}`);
}
