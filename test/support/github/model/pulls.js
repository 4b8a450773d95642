import { found, HttpError, invalid } from '../errors.js';
import { findIssue, openIssue, setState, touch } from './issues.js';
import { ACTIONS_BOT } from './tokens.js';

const CHANGES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };

export const isPull = (issue) => issue.head !== undefined;

export function findPull(repository, number) {
  const issue = findIssue(repository, number);
  return follow(repository, found(isPull(issue) ? issue : undefined));
}

export function openPull(repository, { head, base, draft = false, fork, ...text }, by) {
  const { bare, owner } = repository;

  if (by === ACTIONS_BOT && !repository.settings.actionsCanOpenPulls) {
    throw new HttpError(403, 'GitHub Actions is not permitted to create or approve pull requests.');
  }

  const [baseSha, headSha] = [branchIn('base', bare, base), branchIn('head', bare, head)];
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
    merged: false,
    reviews: [],
    reviewComments: [],
    unknownReads: 0,
  });
  return follow(repository, pull);
}

export function branchIn(field, bare, name) {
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
  const [headSha, baseSha] = [bare.branch(pull.head), bare.branch(pull.base)];
  if (!headSha || !baseSha) return setState(repository, pull, 'closed', pull.author);

  if (headSha !== pull.headSha) {
    bare.git(['update-ref', `refs/pull/${pull.number}/head`, headSha]);
    pull.formerSha = pull.headSha;
    touch(repository, pull);
  }
  return Object.assign(pull, { headSha, baseSha });
}

export function branchesMoved(repository, updates) {
  const refs = updates.map(({ ref }) => ref);

  for (const pull of repository.issues.filter(isPull)) {
    if (refs.includes(`refs/heads/${pull.head}`)) follow(repository, pull);
  }
  repository.announce('push', updates);
}

export function changedFiles({ bare }, pull, commit = pull.headSha) {
  const range = `${pull.baseSha}...${commit}`;
  const summary = bare.git(['diff', '--raw', '--no-abbrev', '-M', range]);

  return summary
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [details, ...paths] = line.split('\t');
      const [, , before, after, change] = details.split(' ');

      const diff = bare.git(['--literal-pathspecs', 'diff', '-M', range, '--', ...paths]);
      const patch = /^@@.*/ms.exec(diff)?.[0];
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
