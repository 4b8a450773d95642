import { found, HttpError, invalid } from '../errors.js';
import { findIssue, openIssue, record, setState, touch } from './issues.js';
import { leaveQueue } from './queue.js';
import { dismissStaleApprovals } from './reviewers.js';
import { ACTIONS_BOT } from './tokens.js';

const CHANGES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };

export const isPull = (issue) => issue.head !== undefined;

/** A fork's branches share the repository's objects, as on GitHub, under refs that no client sees. */
export const FORKS = 'refs/forks';
export const branchRef = (name, fork) => (fork ? `${FORKS}/${fork}/${name}` : `refs/heads/${name}`);
export const headRefOf = (pull) => pull.forkRef ?? branchRef(pull.head);

export function findPull(repository, number) {
  const issue = findIssue(repository, number);
  return follow(repository, found(isPull(issue) ? issue : undefined));
}

export function openPull(repository, options, by) {
  const { head, base, draft = false, fork, maintainerCanModify = Boolean(fork), ...text } = options;
  const { bare, owner } = repository;

  if (by === ACTIONS_BOT && !repository.settings.actionsCanOpenPulls) {
    throw new HttpError(403, 'GitHub Actions is not permitted to create or approve pull requests.');
  }

  const inFork = fork && bare.tip(branchRef(head, fork));
  const [baseSha, headSha] = [branchIn('base', bare, base), inFork || branchIn('head', bare, head)];
  const same = (other) => other.head === head && other.base === base && other.fork === fork;

  if (repository.issues.some((other) => other.state === 'open' && same(other))) {
    throw invalid('PullRequest', `A pull request already exists for ${owner}:${head}.`);
  }
  if (bare.contains(baseSha, headSha)) {
    throw invalid('PullRequest', `No commits between ${base} and ${head}`);
  }

  const pull = Object.assign(openIssue(repository, text, by), {
    head,
    base,
    draft,
    fork,
    forkRef: inFork ? branchRef(head, fork) : undefined,
    maintainerCanModify,
    merged: false,
    reviewRequests: [],
    mergeRequests: [],
    reviews: [],
    reviewComments: [],
    unknownReads: 0,
  });
  return follow(repository, pull);
}

export function setDraft(repository, pull, draft, by) {
  if (pull.state !== 'open') throw new HttpError(422, 'Pull request is closed');
  if (pull.draft === draft) return pull;

  pull.draft = draft;
  record(repository, pull, by, { event: draft ? 'convert_to_draft' : 'ready_for_review' });
  return leaveQueue(repository, pull, 'manual', by);
}

export function changeBase(repository, pull, base, by) {
  if (base === pull.base) return pull;
  if (pull.state !== 'open') {
    throw invalid('PullRequest', 'Cannot change the base branch of a closed pull request.', 'base');
  }
  if (repository.bare.contains(branchIn('base', repository.bare, base), pull.headSha)) {
    const message = `There are no new commits between base branch '${base}' and head branch '${pull.head}'`;
    throw invalid('PullRequest', message, 'base');
  }

  leaveQueue(repository, pull, 'manual', by);
  record(repository, pull, by, { event: 'base_ref_changed', from: pull.base, to: base });
  pull.changes = { base: { ref: { from: pull.base }, sha: { from: pull.baseSha } } };
  pull.base = base;

  dismissStaleApprovals(repository, pull);
  return follow(repository, pull);
}

function branchIn(field, bare, name) {
  const sha = bare.branch(name);
  if (sha) return sha;
  throw new HttpError(422, 'Validation Failed', [
    { resource: 'PullRequest', field, code: 'invalid' },
  ]);
}

/** Brings an open pull request up to date with its branches. */
export function follow(repository, pull) {
  if (pull.state !== 'open') return pull;

  const { bare } = repository;
  const [headSha, baseSha] = [bare.tip(headRefOf(pull)), bare.branch(pull.base)];
  if (!headSha || !baseSha) return setState(repository, pull, 'closed', pull.author);

  if (headSha !== pull.headSha) {
    bare.git(['update-ref', `refs/pull/${pull.number}/head`, headSha]);
    pull.formerSha = pull.headSha;
    touch(repository, pull);
    dismissStaleApprovals(repository, pull);
    leaveQueue(repository, pull, 'head_changed');
  }
  return Object.assign(pull, { headSha, baseSha });
}

export function branchesMoved(repository, updates, by) {
  const refs = updates.map(({ ref }) => ref);
  const { site } = repository;

  for (const { ref, from, to } of updates.filter(({ ref }) => ref.startsWith('refs/heads/'))) {
    repository.activity.push({ ref, before: from, after: to, timestamp: site.timestamp(), by });
  }

  for (const pull of repository.issues.filter(isPull)) {
    if (refs.includes(headRefOf(pull))) follow(repository, pull);
  }
  if (!refs.some((ref) => ref.startsWith(FORKS))) repository.announce('push', updates);
}

/** Oldest first. */
export function commitsOf({ bare }, { baseSha, headSha }) {
  const list = bare.git(['rev-list', '--reverse', '--topo-order', `${baseSha}..${headSha}`]);
  return list.split('\n').filter(Boolean);
}

export function changedFiles({ bare }, pull, commit = pull.headSha) {
  const range = `${pull.baseSha}...${commit}`;
  const summary = bare.git(['diff', '--raw', '--no-abbrev', '-M', range]);
  const diffs = bare.git(['diff', '-M', range]).split(/\n(?=diff --git )/);

  // A change of type is shown as two diffs with the same first line.
  const headOf = (diff) => diff?.split('\n', 1)[0];
  const perFile = diffs.filter((diff, index) => headOf(diff) !== headOf(diffs[index + 1]));

  return summary
    .split('\n')
    .filter(Boolean)
    .map((line, index) => {
      const [details, ...paths] = line.split('\t');
      const [, , before, after, change] = details.split(' ');

      const patch = /^@@.*/ms.exec(perFile[index])?.[0];
      const additions = patch?.match(/^\+/gm)?.length ?? 0;
      const deletions = patch?.match(/^-/gm)?.length ?? 0;

      return {
        sha: change === 'D' ? before : after,
        filename: paths.at(-1),
        previous_filename: paths.at(-2),
        status: CHANGES[change[0]],
        additions,
        deletions,
        changes: additions + deletions,
        patch,
      };
    });
}
