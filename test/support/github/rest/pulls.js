import { found } from '../errors.js';
import { editIssue, setState } from '../model/issues.js';
import { mergeability, mergePull } from '../model/merge.js';
import { branchIn, changedFiles, findPull, follow, isPull, openPull } from '../model/pulls.js';
import { replyInThread, submitReview } from '../model/reviews.js';
import { pullView, reviewCommentView, reviewView } from '../views/pulls.js';
import { changedSince, fits, inState, paged, sorted } from './lists.js';

const pullIn = ({ repository, params }) => findPull(repository, params.pull_number);

export const pullOperations = {
  'pulls/create': {
    needs: ['pull_requests:write', 'contents:read'],
    answer({ repository, body: { head, base, title = '', body, draft }, login }) {
      const branch = head.replace(`${repository.owner}:`, '');
      const pull = openPull(repository, { head: branch, base, title, body, draft }, login);
      return { status: 201, data: pullView(repository, pull) };
    },
  },

  'pulls/list': {
    needs: 'pull_requests:read',
    answer(call) {
      const { repository, query } = call;
      const { sort = 'created', direction = sort === 'created' ? 'desc' : 'asc' } = query;

      // GitHub silently drops a `head` filter that does not name the owner.
      const head = query.head?.includes(':') ? query.head : undefined;

      const pulls = inState(repository.issues.filter(isPull), query.state)
        .filter((pull) => fits(head, `${pull.fork ?? repository.owner}:${pull.head}`))
        .filter((pull) => fits(query.base, pull.base));

      const view = (pull) => pullView(repository, follow(repository, pull));
      return paged(call, sorted(pulls, sort, direction), view);
    },
  },

  'pulls/get': {
    needs: 'pull_requests:read',
    answer(call) {
      const pull = pullIn(call);
      const data = pullView(call.repository, pull);

      if (pull.unknownReads > 0) {
        pull.unknownReads -= 1;
        return { data };
      }

      const { mergeable, state } = mergeability(call.repository, pull);
      return { data: { ...data, mergeable, mergeable_state: state } };
    },
  },

  'pulls/update': {
    needs: 'pull_requests:write',
    answer(call) {
      const { repository, body, login } = call;
      const pull = editIssue(repository, pullIn(call), body, login);

      if (body.state) setState(repository, pull, body.state, login);
      if (body.base && branchIn('base', repository.bare, body.base)) pull.base = body.base;
      return { data: pullView(repository, follow(repository, pull)) };
    },
  },

  'pulls/list-files': {
    needs: 'pull_requests:read',
    answer: (call) => paged(call, changedFiles(call.repository, pullIn(call)), (file) => file),
  },

  'pulls/merge': {
    needs: 'contents:write',
    answer(call) {
      const { sha, merge_method: method, commit_title: title, commit_message: message } = call.body;
      const order = { sha, method, title, message };

      const { mergeSha } = mergePull(call.repository, pullIn(call), order, call.login);
      return { data: { sha: mergeSha, merged: true, message: 'Pull Request successfully merged' } };
    },
  },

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
      const { reviews, reviewComments } = pullIn(call);
      const review = found(reviews.find(({ id }) => id === call.params.review_id));
      const comments = reviewComments.filter(({ reviewId }) => reviewId === review.id);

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
};
