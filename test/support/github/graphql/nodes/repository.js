import { posix } from 'node:path';
import { Violation } from '../../errors.js';
import { isPull } from '../../model/pulls.js';
import { resolved } from '../errors.js';
import { actorNode, identity } from './accounts.js';
import { labelNode } from './conversation.js';
import { queueNode, stateOf } from './pulls.js';
import { refNode } from './refs.js';
import { ordered } from './writing.js';

const ORDERS = { CREATED_AT: 'createdAt', UPDATED_AT: 'updatedAt' };

export function repositoryNode(scope) {
  const { repository, grant } = scope;
  const { settings, defaultBranch } = repository;

  const numbered =
    (what, fits) =>
    ({ number }) => {
      const subject = repository.issues.find(
        (one) => one.number === number && !one.deleted && fits(one),
      );
      return scope.subjectNode(resolved(subject, `${what} with the number of ${number}`));
    };

  return {
    ...identity('Repository', 'R', repository.id),
    name: repository.name,
    nameWithOwner: repository.fullName,
    owner: () => actorNode(scope, repository.owner),
    url: repository.htmlUrl,
    isPrivate: settings.private,
    visibility: settings.private ? 'PRIVATE' : 'PUBLIC',
    isFork: false,
    isArchived: false,
    // An installation has no role.
    viewerPermission:
      grant.kind === 'user' ? (repository.roleOf(grant.login) ?? 'read').toUpperCase() : null,

    mergeCommitAllowed: settings.mergeMethods.includes('merge'),
    squashMergeAllowed: settings.mergeMethods.includes('squash'),
    rebaseMergeAllowed: settings.mergeMethods.includes('rebase'),
    deleteBranchOnMerge: settings.deleteBranchOnMerge,
    squashMergeCommitTitle: settings.squashTitle,
    squashMergeCommitMessage: settings.squashMessage,
    mergeCommitTitle: 'MERGE_MESSAGE',
    mergeCommitMessage: 'PR_TITLE',
    webCommitSignoffRequired: settings.signOffRequired,
    autoMergeAllowed: false,
    allowUpdateBranch: false,
    mergeQueue: ({ branch }) => queueNode(scope, branch ?? defaultBranch),

    defaultBranchRef: () => refNode(scope, defaultBranch),
    ref({ qualifiedName }) {
      const name = qualifiedName.replace(/^refs\/heads\//, '');
      if (name.startsWith('refs/')) {
        throw new Violation('the stand-in models only branches as refs');
      }
      return refNode(scope, name);
    },

    object({ oid, expression }) {
      if (expression?.includes(':')) {
        throw new Violation('the stand-in models only commits as objects');
      }
      const sha = repository.bare.tip(oid ?? expression);
      return sha && scope.commitNode(sha);
    },

    labels: ({ query = '' }) =>
      repository.labels.filter(({ name }) => name.includes(query)).map(labelNode),
    pullRequestTemplates: () => templatesIn(repository),

    issue: numbered('an Issue', (one) => !isPull(one)),
    pullRequest: numbered('a PullRequest', isPull),
    issueOrPullRequest: numbered('an issue or pull request', () => true),

    issues({ states, orderBy }) {
      const issues = repository.issues
        .filter((issue) => !isPull(issue) && !issue.deleted)
        .filter(({ state }) => states?.includes(state.toUpperCase()) ?? true);
      return ordered(issues, orderBy, ORDERS).map(scope.subjectNode);
    },

    pullRequests({ states, headRefName, baseRefName, orderBy }) {
      const pulls = repository.issues
        .filter((pull) => isPull(pull) && (states?.includes(stateOf(pull)) ?? true))
        .filter(
          ({ head, base }) => head === (headRefName ?? head) && base === (baseRefName ?? base),
        );
      return ordered(pulls, orderBy, ORDERS).map(scope.subjectNode);
    },
  };
}

function templatesIn({ bare, defaultBranch }) {
  const ref = `refs/heads/${defaultBranch}`;

  return ['.github', '', 'docs'].flatMap((folder) =>
    (bare.list(ref, folder) ?? [])
      .filter(({ type, name }) => type === 'blob' && /^pull_request_template\b/i.test(name))
      .map(({ name }) => {
        return { filename: name, body: bare.read(ref, posix.join(folder, name)).toString() };
      }),
  );
}
