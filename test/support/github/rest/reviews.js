import { found, HttpError } from '../errors.js';
import { react } from '../model/issues.js';
import { dismissReview, dropReviewRequests, requestReviews } from '../model/reviewers.js';
import { findReviewComment, replyInThread, startThread, submitReview } from '../model/reviews.js';
import { allows } from '../model/tokens.js';
import { reactionView } from '../views/issues.js';
import { pullView, reviewCommentView, reviewView } from '../views/pulls.js';
import { changedSince, paged, sorted } from './lists.js';
import { pullIn } from './pulls.js';

const commentIn = ({ repository, params }) => findReviewComment(repository, params.comment_id);
const reviewIn = (call) =>
  found(pullIn(call).reviews.find(({ id }) => id === call.params.review_id));
const reviewersIn = ({ body }) => ({ reviewers: body.reviewers, teams: body.team_reviewers });

export const reviewOperations = {
  'pulls/list-reviews': {
    needs: 'pull_requests:read',
    answer(call) {
      const visible = ({ state, author }) => state !== 'PENDING' || author === call.login;
      const reviews = pullIn(call).reviews.filter(visible);
      return paged(call, reviews, (review) => reviewView(call.repository, review));
    },
  },

  'pulls/create-review': {
    needs: 'pull_requests:write',
    answer(call) {
      const review = submitReview(call.repository, pullIn(call), call.body, call.login);
      return { data: reviewView(call.repository, review) };
    },
  },

  'pulls/list-review-comments': {
    needs: 'pull_requests:read',
    answer(call) {
      const { sort, direction, since } = call.query;
      const changed = changedSince(pullIn(call).reviewComments, since);
      const ordered = sort ? sorted(changed, sort, direction) : changed;
      return paged(call, ordered, (comment) => reviewCommentView(call.repository, comment));
    },
  },

  'pulls/list-comments-for-review': {
    needs: 'pull_requests:read',
    answer(call) {
      const review = reviewIn(call);
      const comments = pullIn(call).reviewComments.filter(({ reviewId }) => reviewId === review.id);

      // This older endpoint leaves the line numbers out.
      const lineless = { line: undefined, original_line: undefined, start_line: undefined };
      return paged(call, comments, (one) => ({
        ...reviewCommentView(call.repository, one),
        ...lineless,
      }));
    },
  },

  'pulls/create-reply-for-review-comment': {
    needs: 'pull_requests:write',
    answer(call) {
      const { repository, params, body, login } = call;
      const reply = replyInThread(repository, pullIn(call), params.comment_id, body.body, login);
      return { status: 201, data: reviewCommentView(repository, reply) };
    },
  },

  'pulls/create-review-comment': {
    needs: 'pull_requests:write',
    answer(call) {
      const { repository, body, login } = call;
      const comment = body.in_reply_to
        ? replyInThread(repository, pullIn(call), body.in_reply_to, body.body, login)
        : startThread(repository, pullIn(call), body, login);
      return { status: 201, data: reviewCommentView(repository, comment) };
    },
  },

  'pulls/get-review-comment': {
    needs: 'pull_requests:read',
    answer: (call) => ({ data: reviewCommentView(call.repository, commentIn(call)) }),
  },

  'reactions/create-for-pull-request-review-comment': {
    needs: 'pull_requests:write',
    answer(call) {
      const { repository, body, login } = call;
      const { reaction, isNew } = react(repository, commentIn(call), body.content, login);
      return { status: isNew ? 201 : 200, data: reactionView(repository, reaction) };
    },
  },

  'pulls/dismiss-review': {
    needs: 'pull_requests:write',
    answer(call) {
      const { repository, body, login } = call;
      const review = dismissReview(repository, pullIn(call), reviewIn(call), body.message, login);
      return { data: reviewView(repository, review) };
    },
  },

  'pulls/list-requested-reviewers': {
    needs: 'pull_requests:read',
    answer(call) {
      const view = pullView(call.repository, pullIn(call));
      return { data: { users: view.requested_reviewers, teams: view.requested_teams } };
    },
  },

  'pulls/request-reviewers': {
    needs: 'pull_requests:write',
    answer(call) {
      const { repository, grant, body, login } = call;
      if (body.team_reviewers?.length > 0 && !allows(grant, repository, 'members:read')) {
        throw new HttpError(422, 'Validation Failed', [
          'Could not resolve to a node with the global id of the team.',
        ]);
      }

      const pull = requestReviews(repository, pullIn(call), reviewersIn(call), login);
      return { status: 201, data: pullView(repository, pull) };
    },
  },

  'pulls/remove-requested-reviewers': {
    needs: 'pull_requests:write',
    answer(call) {
      const pull = dropReviewRequests(call.repository, pullIn(call), reviewersIn(call));
      return { data: pullView(call.repository, pull) };
    },
  },
};
