// A shallow clone lacks old commits, and a partial one lacks files. A workspace borrows the clone's
// objects and cannot fetch, so all that it may read has to be there first.

import { readConfig } from './config.js';
import { fetchObjects, hasCommits } from './fetch-commits.js';
import { isShallow, type Repository } from './repository.js';

const REMOTE_TAGS = 'refs/shipper/remote/tags/';

export interface Tag {
  name: string;
  id: string;
}

/** Brings in these commits and the repository's tags, with all that they reach. */
export async function fetchWholeHistory(repository: Repository, commits: string[]): Promise<Tag[]> {
  const { git, remote } = repository;

  // In local mode there is no remote for records, but the clone still came from somewhere.
  const remotes = await readConfig(git, /^remote\..+\.(url|promisor)$|^extensions\.partialclone$/);
  const promisor = remotes.find(([key]) => !key.endsWith('.url'));
  const [key, value] = promisor ?? remotes[0] ?? [];
  const origin = key?.startsWith('remote.') ? key.replace(/^remote\.|\.\w+$/g, '') : value;
  const source = { ...repository, remote: remote ?? origin };

  const unshallow = isShallow(repository) ? ['--unshallow'] : [];
  if (remote) {
    // The user's own tags stay as they are.
    const tags = `+refs/tags/*:${REMOTE_TAGS}*`;
    const isHere = unshallow.length === 0 && (await hasCommits(repository, commits));
    const wanted = [...new Set(isHere ? [] : commits), tags];
    await fetchObjects(source, wanted, ['--prune', ...unshallow]);
  } else if (unshallow.length > 0) {
    await fetchObjects(source, ['HEAD'], unshallow);
  }

  const tags = await listTags(repository, remote ? REMOTE_TAGS : 'refs/tags/');
  if (promisor) await fetchLeftOut(source, [...commits, ...tags.map(({ id }) => id)]);
  return tags;
}

async function listTags({ git }: Repository, folder: string): Promise<Tag[]> {
  const listing = await git.run(['for-each-ref', '--format=%(objectname) %(refname)', folder]);

  return [...listing.matchAll(/^(\w+) (.+)$/gm)].map(([, id = '', ref = '']) => ({
    id,
    name: ref.slice(folder.length),
  }));
}

async function fetchLeftOut(repository: Repository, tips: string[]): Promise<void> {
  const args = ['rev-list', '--objects', '--quiet', '--missing=print', '--stdin'];
  const listing = await repository.git.run(args, { input: `${tips.join('\n')}\n` });

  const missing = listing.match(/(?<=^\?)\w+$/gm);
  if (missing) await fetchObjects(repository, missing, [], { claimNothing: true });
}
