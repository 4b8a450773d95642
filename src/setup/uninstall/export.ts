// Saves all that an uninstall removes and that cannot be made again.

import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { messageOf, Refusal } from '../../core/refusal.js';
import { Git } from '../../git/git.js';
import { isShallow } from '../../git/repository.js';
import type { Project } from '../project.js';
import { WorkingTree } from '../working-tree.js';
import { restoreText } from './report.js';
import type { Ref, Inventory } from './inventory.js';

export function requireUsable(
  folder: string,
  { tree }: Project,
  { files, outcomes }: Inventory,
): void {
  const toRemove = [...files.map((path) => join(tree.top, path)), ...(outcomes ? [outcomes] : [])];
  const refuse = (cause: string) =>
    new Refusal(
      'invalid_input',
      `Cannot export to ${folder}: ${cause}. Choose a new folder with --export.`,
    );

  if (toRemove.some((path) => (folder + sep).startsWith(path + sep))) {
    throw refuse('it would be removed');
  }
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw refuse('it is a file');
  if (readdirSync(folder).length > 0) throw refuse('it is not empty');
}

export async function exportAll(
  project: Project,
  inventory: Inventory,
  folder: string,
): Promise<void> {
  try {
    mkdirSync(folder, { recursive: true });
    if (inventory.refs.length > 0) {
      await bundle(project, inventory.refs, join(folder, 'records.bundle'));
    }

    const target = new WorkingTree(folder);
    // Logs and local settings should not end up in the commit that removes Shipper.
    target.write('.gitignore', '*\n');
    target.write('records.json', `${JSON.stringify(inventory.records, null, 2)}\n`);
    target.write('README.md', `${restoreText(project, inventory, folder)}\n`);

    const options = { recursive: true, verbatimSymlinks: true };
    for (const path of inventory.files) {
      cpSync(join(project.tree.top, path), join(folder, 'files', path), options);
    }
    if (inventory.outcomes) cpSync(inventory.outcomes, join(folder, 'shipper'), options);
  } catch (error) {
    const fix = isShallow(project)
      ? 'This clone is shallow: run `git fetch --unshallow` first.'
      : 'Choose another folder with --export.';

    throw new Refusal(
      'invalid_input',
      `Cannot export to ${folder}: ${messageOf(error)}\nNothing was removed. ${fix}`,
    );
  }
}

/** Verified by reading it back into an empty repository: `git bundle verify` skips the objects. */
async function bundle({ git }: Project, refs: Ref[], path: string): Promise<void> {
  const input = refs.map(({ ref }) => `${ref}\n`).join('');
  await git.run(['bundle', 'create', '--quiet', path, '--stdin'], { input });

  const scratch = new Git(mkdtempSync(join(tmpdir(), 'shipper-export-')));
  try {
    await scratch.run(['clone', '--quiet', '--mirror', path, '.']);
    const listing = await scratch.run([
      '--git-dir=.',
      'for-each-ref',
      '--format=%(objectname) %(refname)',
    ]);

    const saved = new Set(listing.split('\n'));
    const lost = refs.find(({ ref, commit }) => !saved.has(`${commit} ${ref}`));
    if (lost) throw new Error(`${lost.ref} changed while it was being saved.`);
  } finally {
    rmSync(scratch.directory, { recursive: true, force: true });
  }
}
