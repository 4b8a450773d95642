import { lastOfEach, verdictsOn } from '../../model/merge-box.js';
import { commentsIn, placeNow, threadsOf } from '../../model/threads.js';
import { nodeId } from '../../views/ids.js';
import { pageOf } from '../../views/issues.js';
import { denial } from '../errors.js';
import { identity, userNode } from './accounts.js';
import { writingFields } from './writing.js';

const reviewOf = (pull, comment) => pull.reviews.find(({ id }) => id === comment.reviewId);

/** A review that has not been submitted is its author's secret. */
const isShown = ({ grant }, review) => review.state !== 'PENDING' || review.author === grant.login;

export function reviewFields(scope, pull) {
  const { repository } = scope;
  const nodes = (reviews) => reviews.map((review) => reviewNode(scope, pull, review));

  return {
    reviews: ({ states, author }) =>
      nodes(
        pull.reviews
          .filter((review) => isShown(scope, review) && (states?.includes(review.state) ?? true))
          .filter((review) => !author || review.author === author),
      ),

    latestReviews: () => nodes(lastOfEach(pull.reviews.filter(({ state }) => state !== 'PENDING'))),

    latestOpinionatedReviews: ({ writersOnly }) =>
      nodes(verdictsOn(pull).filter(({ author }) => !writersOnly || repository.canWrite(author))),

    reviewThreads: () =>
      threadsOf(pull)
        .filter((first) => isShown(scope, reviewOf(pull, first)))
        .map((first) => threadNode(scope, pull, first)),
  };
}

export function reviewNode(scope, pull, review) {
  return {
    ...identity('PullRequestReview', 'PRR', review.id),
    ...writingFields(scope, review),
    state: review.state,
    submittedAt: review.state === 'PENDING' ? null : review.at,
    url: `${pageOf(scope.repository, pull)}#pullrequestreview-${review.id}`,
    authorCanPushToRepository: scope.repository.canWrite(review.author),
    commit: () => scope.commitNode(review.commit),
    pullRequest: () => scope.subjectNode(pull),

    comments: () =>
      pull.reviewComments
        .filter(({ reviewId }) => reviewId === review.id)
        .map((comment) => reviewCommentNode(scope, pull, comment)),
  };
}

export function threadNode(scope, pull, first) {
  const place = placeFields(scope, pull, first);
  const isResolved = first.resolvedBy !== undefined;
  const mayResolve = !denial(scope, 'pull_requests:write', 'contents:write');

  return {
    __typename: 'PullRequestReviewThread',
    id: nodeId('PRRT', first.id),
    ...place,
    isOutdated: place.outdated,
    diffSide: first.side,
    startDiffSide: first.startSide,
    isResolved,
    isCollapsed: isResolved,
    resolvedBy: () => userNode(scope, first.resolvedBy),
    viewerCanReply: !denial(scope, 'pull_requests:write'),
    viewerCanResolve: mayResolve && !isResolved,
    viewerCanUnresolve: mayResolve && isResolved,
    repository: scope.repositoryNode,
    comments: () =>
      commentsIn(pull, first)
        .filter((one) => isShown(scope, reviewOf(pull, one)))
        .map((one) => reviewCommentNode(scope, pull, one)),
  };
}

function reviewCommentNode(scope, pull, comment) {
  const review = reviewOf(pull, comment);
  const first = pull.reviewComments.find(({ id }) => id === comment.replyTo);
  const place = placeFields(scope, pull, comment);

  return {
    ...identity('PullRequestReviewComment', 'PRRC', comment.id),
    ...writingFields(scope, comment),
    ...place,
    url: `${pageOf(scope.repository, pull)}#discussion_r${comment.id}`,
    state: review.state === 'PENDING' ? 'PENDING' : 'SUBMITTED',
    diffHunk: comment.hunk,
    commit: () => scope.commitNode(place.outdated() ? comment.commit : pull.headSha),
    originalCommit: () => scope.commitNode(comment.commit),
    replyTo: () => first && reviewCommentNode(scope, pull, first),
    pullRequestReview: () => reviewNode(scope, pull, review),
  };
}

function placeFields(scope, pull, comment) {
  let known;
  const now = () => (known ??= placeNow(scope.repository, pull, comment));

  return {
    path: comment.path,
    subjectType: comment.line === null ? 'FILE' : 'LINE',
    originalLine: comment.line,
    originalStartLine: comment.startLine,
    line: () => now().line,
    startLine: () => now().startLine,
    outdated: () => now().outdated,
    pullRequest: () => scope.subjectNode(pull),
  };
}
