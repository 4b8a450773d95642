// Shipper never deletes a record, but someone's `git push --mirror` deletes them all. A clone's
// copies may then be the only ones, so they are set aside and not pruned away.

import type { Git } from '../git/git.js';
import { COPIES, NAMESPACE } from './refs.js';

const COPIED = `${COPIES}/issues/`;
const LOST = `${NAMESPACE}/lost/`;

export async function keepingPrunedCopies(git: Git, prune: () => Promise<unknown>): Promise<void> {
  const before = await commitsById(git, COPIED);

  try {
    await prune();
  } finally {
    const after = before.size > 0 ? await commitsById(git, COPIED) : before;
    const updates = [...before]
      .filter(([id]) => !after.has(id))
      .map(([id, commit]) => `update ${LOST}${id} ${commit}\n`);

    if (updates.length > 0) await git.run(['update-ref', '--stdin'], { input: updates.join('') });
  }
}

/** The issues of which this clone has a record that the remote lacked when it was last listed. */
export async function lostRecords(git: Git): Promise<string[]> {
  const [lost, present] = await Promise.all([commitsById(git, LOST), commitsById(git, COPIED)]);
  return [...lost.keys()].filter((id) => !present.has(id));
}

/** It is no force push, so it replaces no record that was started since. */
export function restoreCommand(remote: string): string {
  return `git push ${remote} '${LOST}*:${NAMESPACE}/issues/*'`;
}

async function commitsById(git: Git, folder: string): Promise<Map<string, string>> {
  const format = '--format=%(refname:lstrip=-1) %(objectname)';
  const listing = await git.run(['for-each-ref', format, folder]);

  return new Map(
    [...listing.matchAll(/^(\d+) (\w+)$/gm)].map(([, id = '', sha = '']) => [id, sha]),
  );
}
