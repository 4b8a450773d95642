import { rmSync } from 'node:fs';
import { messageOf, Refusal } from '../../core/refusal.js';
import { unlessGone } from '../../github/http/failure.js';
import { gitHubTracker } from '../../github/issues/tracker.js';
import { COPIES } from '../../store/refs.js';
import { push } from '../push.js';
import { connectTo, type Project } from '../project.js';
import { exportAll, requireUsable } from './export.js';
import { takeInventory, type Ref, type Inventory } from './inventory.js';
import { turnOff } from './workflows.js';

/** Keeps the command line within every system's limit. */
const REFS_PER_PUSH = 150;

/** What an uninstall would remove. Refuses if it could not go ahead. */
export async function planUninstall(project: Project, folder: string): Promise<Inventory> {
  const inventory = await takeInventory(project);
  requireUsable(folder, project, inventory);

  // In local mode nothing refreshes the copies of a remote's records, so their locks mean nothing.
  const [held] = inventory.records.flatMap((entry) =>
    'record' in entry && entry.record.holder && (project.remote || !entry.ref.startsWith(COPIES))
      ? entry.record.id
      : [],
  );
  if (held === undefined) return inventory;

  throw new Refusal(
    'busy',
    `A worker holds S#${held}, so nothing was removed. Let it finish, or run \`shipper stop ${held}\`. ` +
      `If it has died, run \`shipper unlock ${held}\`.`,
  );
}

export function isEmpty({ files, refs, labels, outcomes }: Inventory): boolean {
  return files.length + refs.length + labels.length === 0 && !outcomes;
}

/** A ref goes only if it is still as it was exported. The settings go last, so a failure can be retried. */
export async function uninstall(
  project: Project,
  inventory: Inventory,
  folder: string,
): Promise<void> {
  await exportAll(project, inventory, folder);
  await turnOff(project, inventory.workflows);

  try {
    // Once its ref has gone, a second try would not find it.
    await closeDashboard(project, inventory.dashboard);

    if (project.remote) await deleteRemoteRefs(project, project.remote, inventory.remoteRefs);

    const input = inventory.refs.map(({ ref, commit }) => `delete ${ref} ${commit}\n`).join('');
    await project.git.run(['update-ref', '--stdin'], { input });

    await deleteLabels(project, inventory.labels);
  } catch (error) {
    throw new Refusal(
      'store_unreachable',
      `The uninstall stopped partway: ${messageOf(error)}\nKeep ${folder}, which has a copy of everything ` +
        'removed so far. Run `shipper uninstall` again to finish.',
    );
  }

  if (inventory.outcomes) rmSync(inventory.outcomes, { recursive: true, force: true });
  for (const path of inventory.files) project.tree.remove(path);
}

async function deleteRemoteRefs(project: Project, remote: string, refs: Ref[]): Promise<void> {
  for (let start = 0; start < refs.length; start += REFS_PER_PUSH) {
    const batch = refs.slice(start, start + REFS_PER_PUSH);
    const { ok, stdout, stderr } = await push(
      project,
      remote,
      batch.map(({ ref, commit }) => ({ ref, from: commit })),
    );
    if (ok) continue;

    const [, changed] = /^!\t.*:(\S+)\t.*stale info/m.exec(stdout.toString()) ?? [];
    throw new Error(changed ? `${changed} has changed since it was listed.` : stderr);
  }
}

async function closeDashboard(project: Project, number: number | undefined): Promise<void> {
  if (number) await gitHubTracker(await connectTo(project)).closeIssue(number);
}

async function deleteLabels(project: Project, labels: string[]): Promise<void> {
  if (labels.length === 0) return;

  const { octokit, repo } = await connectTo(project);
  for (const name of labels) await unlessGone(octokit.rest.issues.deleteLabel({ ...repo, name }));
}
