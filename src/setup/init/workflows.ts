// Writes a workflow, or upgrades one by a three-way merge against what `init` last wrote.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Git, GitError } from '../../git/git.js';
import type { Workflow } from '../layout.js';
import { setUpOf, withSetUp } from '../templates.js';
import { WorkingTree, type FileChange } from '../working-tree.js';

interface Versions {
  yours: string;
  installed: string;
  new: string;
}

/** `git merge-file` exits with the number of conflicts, up to this. */
const MAX_CONFLICTS = 127;

export async function installWorkflow(
  tree: WorkingTree,
  { path, pristine, conflict }: Workflow,
  fresh: string,
): Promise<FileChange> {
  const yours = tree.read(path);

  // The person may be halfway through resolving it.
  if (tree.has(conflict) && yours !== undefined) return { path, action: 'conflict' };

  const installed = tree.read(pristine) ?? '';
  const { text, isClean } =
    yours === undefined
      ? { text: fresh, isClean: true }
      : await merge(agreeOnSetUp({ yours, installed, new: fresh }));

  const change = tree.write(isClean ? path : conflict, text);
  if (isClean) tree.remove(conflict);
  tree.write(pristine, fresh);

  return isClean ? change : { path, action: 'conflict' };
}

/** Set-up steps that a person has edited are theirs, whatever is detected later. */
function agreeOnSetUp(versions: Versions): Versions {
  const { yours, installed } = versions;
  const own = setUpOf(yours);
  if (own === undefined || own === setUpOf(installed)) return versions;

  return { yours, installed: withSetUp(installed, own), new: withSetUp(versions.new, own) };
}

async function merge(versions: Versions): Promise<{ text: string; isClean: boolean }> {
  if (versions.yours === versions.installed) return { text: versions.new, isClean: true };

  const scratch = new WorkingTree(mkdtempSync(join(tmpdir(), 'shipper-merge-')));
  try {
    // Their names label the two sides of a conflict.
    const names = ['yours', 'installed', 'new'] as const;
    for (const name of names) scratch.write(name, versions[name]);

    const args = ['merge-file', '--stdout', ...names];
    const result = await new Git(scratch.top).attempt(args);
    if ((result.exitCode ?? Infinity) > MAX_CONFLICTS) throw new GitError(args, result);

    return { text: result.stdout.toString(), isClean: result.ok };
  } finally {
    rmSync(scratch.top, { recursive: true, force: true });
  }
}
