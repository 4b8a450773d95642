// A record takes the newest format at its next change, and an older Action then fails on that issue
// without a reply. So a clone changes no record while the default branch runs such an Action.

import { posix } from 'node:path';
import type { Store } from '../../core/ports/store.js';
import { Refusal } from '../../core/refusal.js';
import type { Git } from '../../git/git.js';
import { readObjects } from '../../git/objects.js';
import { FETCH, readRemote } from '../../git/read-remote.js';
import type { Settings } from '../../settings/schema.js';
import { versionIn } from './version.js';

const REMOTE_TIMEOUT_MS = 60_000;

/** The first step of the workflow that has the input `phase`. */
const SHIPPER_STEP = /uses: *['"]?([^\s'"]+)['"]?(?: +# *(\S+))?.*\s+with:\s+phase:/;

/** A pin by commit names its version in a comment, by convention. */
const RELEASE = /^v?(\d+\.\d+(?:\.\d+)?)$/;

interface Clone {
  git: Git;
  settings: Settings;
  /** Shipper's installation. */
  root: string;
}

type ReadFile = (path: string) => Promise<string | undefined>;

/** Undefined if there is no workflow, or its `uses` does not show a version. */
export async function actionVersion(read: ReadFile, workflow: string): Promise<string | undefined> {
  const text = await read(`.github/workflows/${workflow}`);
  const [, uses = '', comment = ''] = SHIPPER_STEP.exec(text ?? '') ?? [];

  if (uses.startsWith('./')) {
    const manifest = await read(posix.join(uses, 'package.json'));
    return /"version": *"([\d.]+)"/.exec(manifest ?? '')?.[1];
  }
  return (RELEASE.exec(uses.split('@')[1] ?? '') ?? RELEASE.exec(comment))?.[1];
}

/** Releases that differ only in their last number store the same. */
export function isOlderRelease(version: string, than: string): boolean {
  const release = (text: string) => text.split('.', 2).join('.');
  return release(version).localeCompare(release(than), 'en', { numeric: true }) < 0;
}

/** The same store, which refuses to write while the Action is older than this installation. */
export function guardAgainstOlderAction(store: Store, clone: Clone): Store {
  let isChecked = false;

  async function guarded<Result>(change: () => Promise<Result>): Promise<Result> {
    if (!isChecked) await requireCurrentAction(clone);
    isChecked = true;
    return change();
  }

  return {
    pollMs: store.pollMs,
    read: (id) => store.read(id),
    list: () => store.list(),
    listActive: () => store.listActive(),
    listCounted: () => store.listCounted(),
    recount: (all, now) => store.recount(all, now),
    restore: (id) => guarded(() => store.restore(id)),
    write: (write) => guarded(() => store.write(write)),
    writeEach: (writes) => guarded(() => store.writeEach(writes)),
  };
}

async function requireCurrentAction({ git, settings, root }: Clone): Promise<void> {
  const { remote, workflow, defaultBaseBranch = 'main' } = settings;
  const ours = versionIn(root);

  async function olderIn(...commits: string[]) {
    const read: ReadFile = async (path) => {
      const files = await readObjects(
        git,
        commits.map((commit) => `${commit}:${path}`),
      );
      return files.find(Boolean)?.text;
    };
    const version = await actionVersion(read, workflow);
    return version && isOlderRelease(version, ours) ? version : undefined;
  }

  // Versions only rise, so what was fetched last usually settles it, with no request.
  const fetched = ['HEAD', defaultBaseBranch].map((name) => `refs/remotes/${remote}/${name}`);
  if (!(await olderIn(...fetched))) return;

  const listing = await readRemote(git, ['ls-remote', '--', remote, 'HEAD'], REMOTE_TIMEOUT_MS);
  const [tip = ''] = listing.split('\t');
  await readRemote(git, [...FETCH, remote, tip], REMOTE_TIMEOUT_MS);

  const theirs = await olderIn(tip);
  if (!theirs) return;

  // In backticks, the comment would be respelled as a command for the terminal.
  throw new Refusal(
    'newer_format',
    `Nothing was changed, because the default branch runs Shipper ${theirs}, which cannot read what ${ours} stores. ` +
      'To upgrade it, run `shipper init` and get its files onto that branch. If nobody uses the workflows, ' +
      'delete them there. Until then, commands work as comments on GitHub, such as "/shipper stop".',
  );
}
