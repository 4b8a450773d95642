import { HttpError } from '../errors.js';
import { addLabels, editComment, editIssue, removeLabel } from '../model/issues.js';
import { enqueue } from '../model/merge.js';
import { follow, isPull, setDraft } from '../model/pulls.js';
import { leaveQueue } from '../model/queue.js';
import {
  discardReview,
  finishReview,
  replyInThread,
  submitReview,
  unfinished,
} from '../model/reviews.js';
import { setResolved } from '../model/threads.js';
import { nodeId } from '../views/ids.js';
import { demand, QueryError, resolved } from './errors.js';
import { queueEntryNode } from './nodes/pulls.js';
import { reviewNode } from './nodes/reviews.js';
import { lookUp } from './queries.js';

export function mutations(call) {
  const { login } = call.grant;

  /** Most are reported to need `contents: write` too, which the docs do not say. */
  function mutation(key, prefix, change, needs = ['contents:write']) {
    return ({ input }) => {
      const target = lookUp(call, input[key], prefix);
      const { repository } = target.scope;
      demand(target.scope, 'pull_requests:write', ...needs);

      try {
        const pull = follow(repository, target.subject);
        const payload = change({ ...target, repository, pull }, input);
        return { clientMutationId: input.clientMutationId, ...payload };
      } catch (error) {
        throw error instanceof HttpError ? new QueryError('UNPROCESSABLE', error.message) : error;
      }
    };
  }

  const reviewing = (key, prefix, change) => mutation(key, prefix, change, []);

  const resolving = (isResolved) =>
    mutation('threadId', 'PRRT_', ({ pull, item, node }) => {
      setResolved(pull, item.id, isResolved, login);
      return { thread: node };
    });

  const drafting = (draft) =>
    mutation('pullRequestId', 'PR_', ({ repository, pull, node }) => {
      setDraft(repository, pull, draft, login);
      return { pullRequest: node };
    });

  /** These need what the same change needs in REST. */
  function onIssue(id, prefix) {
    const target = lookUp(call, id, prefix);
    demand(target.scope, `${isPull(target.subject) ? 'pull_requests' : 'issues'}:write`);
    return { ...target, repository: target.scope.repository };
  }

  const labelling =
    (change) =>
    ({ input }) => {
      const { repository, subject, node } = onIssue(input.labelableId);
      const labelOf = (id) => repository.labels.find((label) => nodeId('LA', label.id) === id);
      const labels = input.labelIds.map((id) =>
        resolved(labelOf(id), `a node with the global id of '${id}'`),
      );

      for (const { name } of labels) change(repository, subject, name);
      return { labelable: node };
    };

  return {
    updateIssueComment({ input }) {
      const { repository, item, node } = onIssue(input.id, 'IC_');
      editComment(repository, item, input.body, login);
      return { clientMutationId: input.clientMutationId, issueComment: node };
    },

    updateIssue({ input: { id, clientMutationId, body } }) {
      const { repository, subject, node } = onIssue(id, 'I_');
      editIssue(repository, subject, { body }, login);
      return { clientMutationId, issue: node };
    },

    addLabelsToLabelable: labelling((repository, issue, name) =>
      addLabels(repository, issue, [name], login),
    ),
    removeLabelsFromLabelable: labelling((repository, issue, name) => {
      if (issue.labels.includes(name)) removeLabel(repository, issue, name, login);
    }),

    addPullRequestReview: reviewing(
      'pullRequestId',
      'PR_',
      ({ scope, repository, pull }, input) => {
        const review = submitReview(
          repository,
          pull,
          { event: input.event, body: input.body },
          login,
        );
        return { pullRequestReview: reviewNode(scope, pull, review) };
      },
    ),

    addPullRequestReviewThreadReply: reviewing(
      'pullRequestReviewThreadId',
      'PRRT_',
      ({ repository, pull, item }, input) => {
        const review = lookUp(call, input.pullRequestReviewId, 'PRR_').item;
        replyInThread(repository, pull, item.id, input.body, login, unfinished(review, login));
      },
    ),

    submitPullRequestReview: reviewing(
      'pullRequestReviewId',
      'PRR_',
      ({ repository, pull, item }, input) => {
        finishReview(repository, pull, unfinished(item, login), input.event);
      },
    ),

    deletePullRequestReview: reviewing('pullRequestReviewId', 'PRR_', ({ pull, item }) => {
      discardReview(pull, unfinished(item, login));
    }),

    resolveReviewThread: resolving(true),
    unresolveReviewThread: resolving(false),
    markPullRequestReadyForReview: drafting(false),
    convertPullRequestToDraft: drafting(true),

    enqueuePullRequest: mutation('pullRequestId', 'PR_', ({ scope, repository, pull }, input) => {
      if (input.jump) demand(scope, 'administration:write');
      enqueue(repository, pull, { sha: input.expectedHeadOid, jump: input.jump }, login);
      return { mergeQueueEntry: queueEntryNode(scope, pull) };
    }),

    dequeuePullRequest: mutation('id', 'PR_', ({ scope, repository, pull }) => {
      if (!pull.queued) throw new HttpError(422, 'Pull request is not in the merge queue');

      const mergeQueueEntry = queueEntryNode(scope, pull);
      leaveQueue(repository, pull, 'manual', login);
      return { mergeQueueEntry };
    }),
  };
}
