// Finds and deletes the refs that a merge has made needless. In doubt a ref stays.

import type { RefTip } from '../core/ports/code.js';
import { issueOfBranch } from '../core/pulls/branch-name.js';
import { factsOf } from '../core/pulls/facts.js';
import type { IssueRecord } from '../core/record/record.js';
import { nonceOfKept } from '../core/runs/kept-work.js';
import { isMerged } from '../git/is-merged.js';
import { leasedPush } from '../git/leased-push.js';
import { readRemote } from '../git/read-remote.js';
import type { Repository } from '../git/repository.js';
import { checkoutOf } from '../git/worktrees.js';
import { NAMESPACE } from './refs.js';

const KEPT = `${NAMESPACE}/kept`;
const TIMEOUT_MS = 60_000;

type Tips = Map<string, string>;

export async function landedRefs(repository: Repository, merged: IssueRecord[]): Promise<RefTip[]> {
  const tips = await readTips(repository);
  const records = new Map(merged.map((record) => [record.id, record]));
  const landed: RefTip[] = [];

  for (const [ref, commit] of tips) {
    const isKept = ref.startsWith(`${KEPT}/`);
    const id = isKept ? Number(ref.split('/')[3]) : issueOfBranch(ref.replace('refs/heads/', ''));
    const record = id === undefined ? undefined : records.get(id);

    const hasLanded = isKept ? hasKeptLanded : hasBranchLanded;
    if (record && (await hasLanded(repository, record, { ref, commit }, tips))) {
      landed.push({ ref, commit });
    }
  }
  return landed;
}

export async function deleteRefs({ git, remote }: Repository, refs: RefTip[]): Promise<void> {
  if (remote) {
    const updates = refs.map(({ ref, commit }) => ({ ref, from: commit }));
    await git.run(leasedPush(remote, updates, { atomic: false }), { timeoutMs: TIMEOUT_MS });
    return;
  }

  const input = refs.map(({ ref, commit }) => `delete ${ref} ${commit}\n`).join('');
  await git.run(['update-ref', '--stdin'], { input });
}

async function readTips({ git, remote }: Repository): Promise<Tips> {
  const patterns = ['refs/heads/shipper*', `${KEPT}/*`, 'refs/pull/*/head'];
  const listing = await (remote
    ? readRemote(git, ['ls-remote', '--', remote, ...patterns], TIMEOUT_MS)
    : git.run(['for-each-ref', '--format=%(objectname)%09%(refname)', 'refs/heads/', KEPT]));

  const rows = [...listing.matchAll(/^(\w+)\t(.+)$/gm)];
  return new Map(rows.map(([, commit = '', ref = '']) => [ref, commit]));
}

async function hasBranchLanded(
  repository: Repository,
  record: IssueRecord,
  { ref, commit }: RefTip,
  tips: Tips,
): Promise<boolean> {
  const { branch, pullRequest: pull, contribution } = record;
  if (contribution || !branch || !pull || ref !== `refs/heads/${branch.name}`) return false;

  // The record follows later pushes, whereas GitHub keeps this ref at the commit that it merged.
  if (repository.remote) return tips.get(`refs/pull/${pull.number ?? 0}/head`) === commit;

  if (await checkoutOf(repository.git, ref)) return false;
  return (
    (commit === pull.head && !!factsOf(record, commit).reviewed) ||
    isInLocalBase(repository, record, commit, tips)
  );
}

async function hasKeptLanded(
  repository: Repository,
  record: IssueRecord,
  { ref, commit }: RefTip,
  tips: Tips,
): Promise<boolean> {
  if (record.landed?.includes(nonceOfKept(ref))) return true;
  return !repository.remote && isInLocalBase(repository, record, commit, tips);
}

async function isInLocalBase(
  { git }: Repository,
  { branch }: IssueRecord,
  commit: string,
  tips: Tips,
) {
  const base = branch && tips.get(`refs/heads/${branch.base}`);
  return base !== undefined && isMerged(git, commit, base);
}
