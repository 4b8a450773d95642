import { issuesClosedBy } from '../../model/closing.js';
import { readMergeability, reviewDecision } from '../../model/merge-box.js';
import { changedFiles, commitsOf, follow, headRefOf } from '../../model/pulls.js';
import { queueOf } from '../../model/queue.js';
import { nodeId } from '../../views/ids.js';
import { demand, denial } from '../errors.js';
import { actorNode, identity, reviewerNode } from './accounts.js';
import { rollupNode } from './checks.js';
import { conversationFields } from './conversation.js';
import { refNode } from './refs.js';
import { reviewFields } from './reviews.js';

const CHANGE_TYPES = { removed: 'DELETED' };

export const stateOf = (pull) => (pull.merged ? 'MERGED' : pull.state.toUpperCase());

export function pullNode(scope, pull) {
  demand(scope, 'pull_requests:read');

  const { repository } = scope;
  follow(repository, pull);
  const reviewing = reviewFields(scope, pull);

  return {
    ...identity('PullRequest', 'PR', pull.id),
    ...conversationFields(scope, pull, () => reviewing.reviews({})),
    ...reviewing,
    ...branchFields(scope, pull),
    ...changeFields(scope, pull),
    ...mergeFields(scope, pull),
    state: stateOf(pull),
    isDraft: pull.draft,
    reviewDecision: () => reviewDecision(repository, pull),
    statusCheckRollup: () => rollupNode(scope, pull.headSha),

    reviewRequests: () =>
      pull.reviewRequests.map((request) => ({
        ...identity('ReviewRequest', 'RR', request.id),
        asCodeOwner: false,
        requestedReviewer: () => reviewerNode(scope, request),
      })),

    closingIssuesReferences: () =>
      issuesClosedBy(repository, pull).map(
        (issue) => denial(scope, 'issues:read') ?? scope.subjectNode(issue),
      ),
  };
}

function branchFields(scope, pull) {
  const { repository } = scope;
  const owner = () => actorNode(scope, pull.fork ?? repository.owner);

  const forkNode = () => ({
    ...identity('Repository', 'R', repository.idOf('fork', pull.fork)),
    name: repository.name,
    nameWithOwner: `${pull.fork}/${repository.name}`,
    url: `${scope.site.serverUrl}/${pull.fork}/${repository.name}`,
    owner,
    isFork: true,
  });

  return {
    baseRefName: pull.base,
    baseRefOid: pull.baseSha,
    baseRef: () => refNode(scope, pull.base),
    baseRepository: scope.repositoryNode,
    headRefName: pull.head,
    headRefOid: pull.headSha,
    headRef: () => refNode(scope, pull.head, headRefOf(pull)),
    headRepository: pull.fork ? forkNode : scope.repositoryNode,
    headRepositoryOwner: owner,
    isCrossRepository: Boolean(pull.fork),
    maintainerCanModify: pull.maintainerCanModify,
  };
}

function changeFields(scope, pull) {
  const { repository } = scope;

  let known;
  const files = () => (known ??= changedFiles(repository, pull));
  const sum = (key) => () => files().reduce((total, file) => total + file[key], 0);

  return {
    additions: sum('additions'),
    deletions: sum('deletions'),
    changedFiles: () => files().length,

    files: () =>
      files().map(({ filename: path, status, additions, deletions }) => ({
        path,
        additions,
        deletions,
        changeType: CHANGE_TYPES[status] ?? status.toUpperCase(),
      })),

    commits: () =>
      commitsOf(repository, pull).map((sha) => ({
        id: nodeId('PURC', `${pull.id}:${sha}`),
        commit: () => scope.commitNode(sha),
      })),
  };
}

function mergeFields(scope, pull) {
  const { repository } = scope;

  // Both fields together are one read of a delayed mergeability.
  let known;
  const box = () => (known ??= readMergeability(repository, pull));

  return {
    mergeable: () => ({ true: 'MERGEABLE', false: 'CONFLICTING' })[box().mergeable] ?? 'UNKNOWN',
    mergeStateStatus: () => box().state.toUpperCase(),
    merged: pull.merged,
    mergedAt: pull.merged ? pull.closedAt : null,
    mergedBy: () => actorNode(scope, pull.mergedBy),
    mergeCommit: () => (pull.merged ? scope.commitNode(pull.mergeSha) : null),
    autoMergeRequest: null,
    isMergeQueueEnabled: Boolean(repository.protections.get(pull.base)?.queue),
    isInMergeQueue: Boolean(pull.queued),
    mergeQueueEntry: () => (pull.queued ? queueEntryNode(scope, pull) : null),
    mergeQueue: () => queueNode(scope, pull.base),
  };
}

export function queueNode(scope, branch) {
  const { repository } = scope;
  if (!repository.protections.get(branch)?.queue) return null;

  return {
    id: nodeId('MQ', repository.idOf('queue', branch)),
    url: `${repository.htmlUrl}/queue/${branch}`,
    entries: () => queueOf(repository, branch).map((pull) => queueEntryNode(scope, pull)),
  };
}

export function queueEntryNode(scope, pull) {
  const { id, by, at, jump } = pull.queued;
  const position = queueOf(scope.repository, pull.base).indexOf(pull) + 1;

  return {
    id: nodeId('MQE', id),
    position,
    state: position === 1 ? 'AWAITING_CHECKS' : 'QUEUED',
    enqueuedAt: at,
    enqueuer: () => actorNode(scope, by),
    estimatedTimeToMerge: null,
    jump,
    solo: false,
    pullRequest: () => scope.subjectNode(pull),
    mergeQueue: () => queueNode(scope, pull.base),
  };
}
