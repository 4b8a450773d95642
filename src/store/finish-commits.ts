// Makes a worker's commits fit to land: their messages, their author and their signatures. Only
// commits that are on neither the branch nor the base are made again, and no tree ever changes.

import { LIMITS } from '../core/limits.js';
import type { CommitRules } from '../core/ports/code.js';
import type { Committer } from '../core/ports/committer.js';
import { issueOfBranch } from '../core/pulls/branch-name.js';
import { Refusal } from '../core/refusal.js';
import type { Author, Holder } from '../core/runs/holder.js';
import type { Work } from '../core/runs/outcome.js';
import { type Commit, readCommits, writeCommit } from '../git/commits.js';
import { fetchHistory, fetchObjects, LACKS_HISTORY } from '../git/fetch-commits.js';
import { failedWith } from '../git/git.js';
import { forcedPush } from '../git/leased-push.js';
import { readRemote } from '../git/read-remote.js';
import type { Repository } from '../git/repository.js';
import {
  ADDED_BY,
  addressOf,
  safeMessage,
  withSignOff,
  withTrailer,
} from '../text/commit-message.js';
import { NAMESPACE } from './refs.js';

const PUSH_TIMEOUT_MS = 5 * 60_000;

/** The new id of each commit that was made again. */
type NewIds = Map<string, string>;

export async function finishCommits(
  repository: Repository,
  { holder, work }: { holder: Holder; work: Work },
  rules: CommitRules,
  newIds: NewIds = new Map(),
): Promise<Work> {
  const { git } = repository;

  const range = [work.head, '--not', holder.revision, holder.base.revision, '--'];
  const listed = await git.run(['rev-list', '--topo-order', '--reverse', ...range]);
  const ids = listed.split('\n').filter(Boolean);
  if (ids.length === 0) return work;
  if (ids.length > LIMITS.commitsPerRun) {
    const limit = `One run may make ${LIMITS.commitsPerRun} commits, and this made ${ids.length}.`;
    throw new Refusal('too_large', limit);
  }

  const isOwnBranch = issueOfBranch(work.branch) !== undefined;
  const commits = (await readCommits(git, ids))
    .map((commit) => (isOwnBranch ? commit : marked(commit)))
    .map((commit) => corrected(commit, rules));
  const remade = rules.signer
    ? await sign(repository, holder, commits, rules.signer)
    : await remake(commits, (commit) => writeCommit(git, commit));
  for (const [id, newId] of remade) newIds.set(id, newId);

  const head = newIds.get(work.head) ?? work.head;
  if (!work.snapshot || head === work.head) return { ...work, head };

  const uncommitted = await readCommits(git, [work.snapshot]);
  await remake(uncommitted, (commit) => writeCommit(git, commit), newIds);
  return { ...work, head, snapshot: newIds.get(work.snapshot) };
}

function marked(commit: Commit): Commit {
  return { ...commit, message: withTrailer(commit.message, ADDED_BY) };
}

function corrected(commit: Commit, { author, signOff, ownIssue }: CommitRules): Commit {
  const by: Author = author ?? commit.author;

  // `git commit --signoff` names whoever the commit was by until now.
  const signedOff = (signer: Author) => `Signed-off-by: ${addressOf(signer)}`;
  const message = safeMessage(commit.message, ownIssue).replaceAll(
    signedOff(commit.committer),
    (line) => (author ? signedOff(author) : line),
  );

  return {
    ...commit,
    author: { ...commit.author, ...author },
    committer: { ...commit.committer, ...author },
    message: signOff ? withSignOff(message, by) : message,
  };
}

/** Parents come before their children, so each commit can be put on its parents' new ids. */
async function remake(
  commits: Commit[],
  make: (commit: Commit) => Promise<string>,
  newIds: NewIds = new Map(),
): Promise<NewIds> {
  for (const commit of commits) newIds.set(commit.id, await make(onNewParents(commit, newIds)));
  return newIds;
}

function onNewParents(commit: Commit, newIds: NewIds): Commit {
  return { ...commit, parents: commit.parents.map((parent) => newIds.get(parent) ?? parent) };
}

/**
 * Git sends the trees, under a ref that lasts only until they are signed. That keeps file modes,
 * links and binary files exact, and costs one request for each commit however many files it has.
 */
async function sign(
  repository: Repository,
  { nonce }: Holder,
  commits: Commit[],
  signer: Committer,
): Promise<NewIds> {
  const { git, remote = '' } = repository;
  const ref = `${NAMESPACE}/signing/${nonce}`;
  const push = (to?: string) => readRemote(git, forcedPush(remote, ref, to), PUSH_TIMEOUT_MS);

  try {
    const tip = commits.at(-1)?.id;
    await push(tip).catch(async (error: unknown) => {
      if (!failedWith(error, LACKS_HISTORY)) throw error;

      await fetchHistory(repository);
      await push(tip);
    });

    const newIds = await remake(commits, ({ tree, parents, message }) =>
      signer.sign({ tree, parents, message }),
    );

    await checkSigned(repository, commits, newIds);
    return newIds;
  } finally {
    // A ref that is left over does no harm, and must not cost the work.
    await push().catch(() => undefined);
  }
}

async function checkSigned(repository: Repository, commits: Commit[], newIds: NewIds) {
  const ids = [...newIds.values()];
  await fetchObjects(repository, ids.slice(-1));

  const signed = await readCommits(repository.git, ids);
  const content = (commit?: Commit) => String([commit?.tree, commit?.parents]);
  const differing = commits.find(
    (commit, index) => content(onNewParents(commit, newIds)) !== content(signed[index]),
  );
  if (!differing) return;

  throw new Refusal(
    'github_error',
    `GitHub's signed copy of ${differing.id.slice(0, 7)} has other files or parents than the commit itself.`,
  );
}
