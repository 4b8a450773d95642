import { found } from '../errors.js';
import { rewrite } from '../model/issues.js';
import { findPull } from '../model/pulls.js';
import { dismissReview, requestReviews } from '../model/reviewers.js';
import { findReviewComment, replyInThread, startThread, submitReview } from '../model/reviews.js';
import { commentsIn, placeNow, setResolved, threadsOf } from '../model/threads.js';
import { who } from './people.js';

/** A suggestion is a fenced block in the comment's body, and nothing more. */
function asTyped({ suggestion, body = '', startLine, ...comment }) {
  const lines = suggestion ? `${suggestion.replace(/\n$/, '')}\n` : '';
  const block = suggestion === undefined ? '' : `\`\`\`suggestion\n${lines}\`\`\``;
  return { start_line: startLine, ...comment, body: [body, block].filter(Boolean).join('\n\n') };
}

/** What reviewers do. */
export function reviewControls(repository) {
  const pull = (number) => findPull(repository, number);

  const resolving = (isResolved) => (number, commentId, options) =>
    setResolved(pull(number), commentId, isResolved, who(options));

  return {
    review(number, options) {
      const submission = {
        event: 'COMMENT',
        ...options,
        comments: options?.comments?.map(asTyped),
      };
      return submitReview(repository, pull(number), submission, who(options));
    },

    dismissReview(number, reviewId, { message = 'Dismissed', ...options } = {}) {
      const review = found(pull(number).reviews.find(({ id }) => id === reviewId));
      return dismissReview(repository, pull(number), review, message, who(options));
    },

    requestReview: (number, login, options) =>
      requestReviews(repository, pull(number), { reviewers: [login] }, who(options)),

    startThread: (number, comment) =>
      startThread(repository, pull(number), asTyped(comment), who(comment)),
    replyInThread: (number, commentId, body, options) =>
      replyInThread(repository, pull(number), commentId, body, who(options)),
    editReviewComment: (id, body, { by } = {}) =>
      rewrite(repository, findReviewComment(repository, id), body, by),
    deleteReviewComment(number, id) {
      const current = pull(number);
      current.reviewComments = current.reviewComments.filter((comment) => comment.id !== id);
    },
    resolveThread: resolving(true),
    unresolveThread: resolving(false),

    threads(number) {
      const current = pull(number);

      return threadsOf(current).map((first) => ({
        id: first.id,
        path: first.path,
        resolvedBy: first.resolvedBy,
        comments: commentsIn(current, first),
        ...placeNow(repository, current, first),
      }));
    },
  };
}
