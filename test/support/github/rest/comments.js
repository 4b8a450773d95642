import * as issues from '../model/issues.js';
import { commentView, reactionView } from '../views/issues.js';
import { onIssue } from './issues.js';
import { changedSince, fits, paged, sorted } from './lists.js';

const commentIn = ({ repository, params }) => issues.findComment(repository, params.comment_id);

function onComment(level) {
  return onIssue(level, (call) => issues.findIssue(call.repository, commentIn(call).on));
}

export const commentOperations = {
  'issues/list-comments': {
    needs: onIssue('read'),
    answer(call) {
      const { repository, params, query } = call;
      const comments = repository.comments.filter(({ on }) => on === params.issue_number);
      return paged(call, changedSince(comments, query.since), (item) =>
        commentView(repository, item),
      );
    },
  },

  'issues/list-comments-for-repo': {
    needs: 'issues:read',
    answer(call) {
      const { repository, query } = call;
      const changed = changedSince(repository.comments, query.since);

      // GitHub ignores `direction` unless `sort` is given.
      const ordered = query.sort ? sorted(changed, query.sort, query.direction) : changed;
      return paged(call, ordered, (comment) => commentView(repository, comment));
    },
  },

  'issues/get-comment': {
    needs: onComment('read'),
    answer: (call) => ({ data: commentView(call.repository, commentIn(call)) }),
  },

  'issues/create-comment': {
    needs: onIssue('write'),
    answer({ repository, params, body, login }) {
      const issue = issues.findIssue(repository, params.issue_number);
      const comment = issues.addComment(repository, issue, body.body, login);
      return { status: 201, data: commentView(repository, comment) };
    },
  },

  'issues/update-comment': {
    needs: onComment('write'),
    answer(call) {
      const comment = issues.editComment(
        call.repository,
        commentIn(call),
        call.body.body,
        call.login,
      );
      return { data: commentView(call.repository, comment) };
    },
  },

  'issues/delete-comment': {
    needs: onComment('write'),
    answer(call) {
      issues.deleteComment(call.repository, commentIn(call));
      return { status: 204 };
    },
  },

  'reactions/list-for-issue-comment': {
    needs: onComment('read'),
    answer(call) {
      const chosen = commentIn(call).reactions.filter((one) =>
        fits(call.query.content, one.content),
      );
      return paged(call, chosen, (reaction) => reactionView(call.repository, reaction));
    },
  },

  'reactions/create-for-issue-comment': {
    needs: onComment('write'),
    answer(call) {
      const { repository, body, login } = call;
      const { reaction, isNew } = issues.react(repository, commentIn(call), body.content, login);
      return { status: isNew ? 201 : 200, data: reactionView(repository, reaction) };
    },
  },
};
