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

  // The user's own tags stay as they are.
  const copies = `+refs/tags/*:${REMOTE_TAGS}*`;
  const unshallow = isShallow(repository) ? ['--unshallow'] : [];

  if (remote || unshallow.length > 0) {
    const isHere = unshallow.length === 0 && (await hasCommits(repository, commits));
    const code = remote ? new Set(commits) : ['HEAD'];
    await fetchObjects(source, [...(isHere ? [] : code), copies], ['--prune', ...unshallow]);
  }

  const tags = await listTags(repository, remote ? [REMOTE_TAGS] : [REMOTE_TAGS, 'refs/tags/']);
  if (promisor) await fetchLeftOut(source, [...commits, ...tags.map(({ id }) => id)]);
  return tags;
}

/** Of two with the same name, the user's own sorts last and counts. */
async function listTags({ git }: Repository, folders: string[]): Promise<Tag[]> {
  const listing = await git.run(['for-each-ref', '--format=%(objectname) %(refname)', ...folders]);
  const lines = [...listing.matchAll(/^(\w+) .*?\/tags\/(.+)$/gm)];

  return [...new Map(lines.map(([, id = '', name = '']) => [name, { name, id }])).values()];
}

async function fetchLeftOut(repository: Repository, tips: string[]): Promise<void> {
  const args = ['rev-list', '--objects', '--quiet', '--missing=print', '--stdin'];
  const listing = await repository.git.run(args, { input: `${tips.join('\n')}\n` });

  const missing = listing.match(/(?<=^\?)\w+$/gm);
  if (missing) await fetchObjects(repository, missing, [], { claimNothing: true });
}
