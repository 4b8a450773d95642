import { rmSync } from 'node:fs';
import { messageOf, Refusal } from '../../core/refusal.js';
import { unlessGone } from '../../github/failure.js';
import { COPIES } from '../../store/refs.js';
import { push } from '../push.js';
import { connectTo, type Site } from '../site.js';
import { exportAll, requireUsable } from './export.js';
import { survey, type Ref, type Survey } from './survey.js';

/** Keeps the command line within every system's limit. */
const REFS_PER_PUSH = 150;

/** What an uninstall would remove. Refuses if it could not go ahead. */
export async function planUninstall(site: Site, folder: string): Promise<Survey> {
  const found = await survey(site);
  requireUsable(folder, site, found);

  // In local mode nothing refreshes the copies of a remote's records, so their locks mean nothing.
  const [held] = found.records.flatMap((entry) =>
    'record' in entry && entry.record.holder && (site.remote || !entry.ref.startsWith(COPIES))
      ? entry.record.id
      : [],
  );
  if (held === undefined) return found;

  throw new Refusal(
    'busy',
    `A worker holds S#${held}, so nothing was removed. Let it finish, or run \`shipper stop ${held}\`. ` +
      `If it has died, run \`shipper unlock ${held}\`.`,
  );
}

export function isEmpty({ files, refs, labels, outcomes }: Survey): boolean {
  return files.length + refs.length + labels.length === 0 && !outcomes;
}

/** A ref goes only if it is still as it was exported. The settings go last, so a failure can be retried. */
export async function uninstall(site: Site, found: Survey, folder: string): Promise<void> {
  await exportAll(site, found, folder);

  try {
    if (site.remote) await deleteRemoteRefs(site, site.remote, found.remoteRefs);

    const input = found.refs.map(({ ref, commit }) => `delete ${ref} ${commit}\n`).join('');
    await site.git.run(['update-ref', '--stdin'], { input });

    await deleteLabels(site, found.labels);
  } catch (error) {
    throw new Refusal(
      'store_unreachable',
      `The uninstall stopped partway: ${messageOf(error)}\nKeep ${folder}, which has all that was ` +
        'removed so far. Run `shipper uninstall` again to finish.',
    );
  }

  if (found.outcomes) rmSync(found.outcomes, { recursive: true, force: true });
  for (const path of found.files) site.tree.remove(path);
}

async function deleteRemoteRefs(site: Site, remote: string, refs: Ref[]): Promise<void> {
  for (let start = 0; start < refs.length; start += REFS_PER_PUSH) {
    const batch = refs.slice(start, start + REFS_PER_PUSH);
    const { ok, stdout, stderr } = await push(
      site,
      remote,
      batch.map(({ ref, commit }) => ({ ref, from: commit })),
    );
    if (ok) continue;

    const [, changed] = /^!\t.*:(\S+)\t.*stale info/m.exec(stdout.toString()) ?? [];
    throw new Error(changed ? `${changed} has changed since it was listed.` : stderr);
  }
}

async function deleteLabels(site: Site, labels: string[]): Promise<void> {
  if (labels.length === 0) return;

  const { octokit, repo } = await connectTo(site);
  for (const name of labels) await unlessGone(octokit.rest.issues.deleteLabel({ ...repo, name }));
}
