import { checkBodyLength, found, HttpError } from '../errors.js';
import { touch } from './issues.js';
import { changedFiles } from './pulls.js';
import { dropReviewRequests } from './reviewers.js';
import { hunkFor, threadWith } from './threads.js';
import { ACTIONS_BOT } from './tokens.js';

const STATES = { APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED', COMMENT: 'COMMENTED' };

const unprocessable = (reason) => new HttpError(422, 'Unprocessable Entity', [reason]);

export function findReviewComment(repository, id) {
  const comments = repository.issues.flatMap((pull) => pull.reviewComments ?? []);
  return found(comments.find((comment) => comment.id === id));
}

export function submitReview(repository, pull, submission, by) {
  const { event, body = '', comments = [], commit_id: commit = pull.headSha } = submission;

  checkVerdict(repository, pull, event, by);
  checkNonePending(pull, by);
  checkBodyLength('PullRequestReview', body);

  if (event && event !== 'APPROVE' && !body && comments.length === 0) {
    throw unprocessable('Review body is required when there are no comments');
  }
  if (!repository.bare.contains(pull.headSha, commit)) {
    throw unprocessable('The commitOID is not part of the pull request');
  }

  const files = comments.length > 0 ? changedFiles(repository, pull, commit) : [];
  const placed = comments.map((comment) => place(files, comment));

  const review = addReview(
    repository,
    pull,
    { state: STATES[event] ?? 'PENDING', body, commit },
    by,
  );
  for (const comment of placed) addComment(repository, pull, review, comment);
  if (event) dropReviewRequests(repository, pull, { reviewers: [by] });
  return review;
}

/** A comment on its own, which GitHub wraps in a review with no body. */
export function startThread(repository, pull, { commit_id: commit, ...comment }, by) {
  submitReview(repository, pull, { event: 'COMMENT', comments: [comment], commit_id: commit }, by);
  return pull.reviewComments.at(-1);
}

/** GitHub wraps a reply that is part of no `review` in one of its own, with no body. */
export function replyInThread(repository, pull, commentId, body, by, review) {
  if (!review) checkNonePending(pull, by);

  const parent = threadWith(pull, commentId);
  const { id: replyTo, path, line, side, startLine, startSide, hunk, commit } = parent;
  checkBodyLength('PullRequestReviewComment', body);

  const wrapper = { state: 'COMMENTED', body: '', commit: pull.headSha };
  const reply = { path, line, side, startLine, startSide, hunk, commit, body, replyTo };
  return addComment(repository, pull, review ?? addReview(repository, pull, wrapper, by), reply);
}

/** Only its author can change a review, and only until it is submitted. */
export function unfinished(review, by) {
  if (review.state === 'PENDING' && review.author === by) return review;
  throw new HttpError(422, 'Review has already been submitted.');
}

export function finishReview(repository, pull, review, event) {
  checkVerdict(repository, pull, event, review.author);
  Object.assign(review, { state: STATES[event], at: repository.site.timestamp() });
  touch(repository, pull);
}

export function discardReview(pull, review) {
  pull.reviews = pull.reviews.filter((other) => other !== review);
  pull.reviewComments = pull.reviewComments.filter(({ reviewId }) => reviewId !== review.id);
}

function checkNonePending(pull, by) {
  if (pull.reviews.some(({ state, author }) => state === 'PENDING' && author === by)) {
    throw unprocessable('User can only have one pending review per pull request');
  }
}

function checkVerdict(repository, pull, event, by) {
  if (event === 'APPROVE' && by === ACTIONS_BOT && !repository.settings.actionsCanOpenPulls) {
    throw unprocessable('GitHub Actions is not permitted to approve pull requests.');
  }

  const verb = { APPROVE: 'approve', REQUEST_CHANGES: 'request changes on' }[event];
  if (verb && by === pull.author) throw unprocessable(`Can not ${verb} your own pull request`);
}

function place(files, comment) {
  const { path, body, line, side = 'RIGHT', start_line: startLine = null } = comment;
  const startSide = startLine === null ? null : (comment.start_side ?? side);
  checkBodyLength('PullRequestReviewComment', body);

  const file = files.find(({ filename }) => filename === path);
  if (!file) throw unprocessable('Path could not be resolved');

  const lines = { line, side, startLine, startSide };
  if (comment.subject_type === 'file') return { path, body, ...lines, line: null, hunk: '' };

  const hunk = hunkFor(file.patch, lines);
  if (!hunk) throw unprocessable('Line could not be resolved');
  return { path, body, ...lines, hunk };
}

function addReview(repository, pull, fields, by) {
  const { site } = repository;
  const review = {
    ...fields,
    id: site.nextId(),
    on: pull.number,
    author: by,
    at: site.timestamp(),
  };

  pull.reviews.push(review);
  touch(repository, pull);
  return review;
}

function addComment({ site }, pull, review, fields) {
  const comment = {
    commit: review.commit,
    ...fields,
    id: site.nextId(),
    on: pull.number,
    reviewId: review.id,
    reactions: [],
    author: review.author,
    createdAt: review.at,
    updatedAt: review.at,
  };
  pull.reviewComments.push(comment);
  return comment;
}
