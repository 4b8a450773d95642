import { Schemas } from '../description/schemas.js';
import { webhookSlice } from '../description/slice.js';
import { found } from '../errors.js';
import { suitesOf } from '../model/checks.js';
import { readCommit } from '../model/commits.js';
import { findIssue, labelNamed } from '../model/issues.js';
import { findPull } from '../model/pulls.js';
import { WORKFLOWS } from '../model/runs.js';
import { commentsIn, threadWith } from '../model/threads.js';
import { repositoryView, userView } from '../views/accounts.js';
import { runView, suiteView, workflowView } from '../views/actions.js';
import { nodeId } from '../views/ids.js';
import { commentView, issueView, reviewerView } from '../views/issues.js';
import { pullView, reviewCommentView, reviewView } from '../views/pulls.js';

const EVENTS = [
  'check-suite',
  'issue-comment',
  'issues',
  'pull-request',
  'pull-request-review',
  'pull-request-review-comment',
  'pull-request-review-thread',
  'workflow-dispatch',
  'workflow-run',
];

let described;

function checked(id, payload) {
  if (!described) {
    const { payloads, schemas } = webhookSlice(EVENTS);
    described = { payloads, schemas: new Schemas(schemas) };
  }

  const schema = described.payloads[id];
  if (!schema) throw new Error(`GitHub sends no ${id} event.`);

  const shaped = described.schemas.shape(schema, payload);
  const problem = described.schemas.problem(schema, shaped);
  if (problem !== undefined) throw new Error(`The ${id} payload is not as described: ${problem}`);
  return shaped;
}

export function payloadControls(repository) {
  function payload(event, action, by, fields) {
    const app = repository.site.apps.find((one) => one.repository === repository);

    return checked(action ? `${event}/${action.replaceAll('_', '-')}` : event, {
      action,
      ...fields,
      repository: repositoryView(repository),
      sender: userView(repository, by),
      installation: app && { id: app.installationId },
    });
  }

  function withMessage(view) {
    const { message } = readCommit(repository, view.head_sha);
    return { ...view, head_commit: { ...view.head_commit, message } };
  }

  const issueOf = (number) => issueView(repository, findIssue(repository, number));
  const pullOf = (number) => pullView(repository, findPull(repository, number));
  const changesOf = (number) => findIssue(repository, number).changes;
  const labelOf = (name) => name && found(labelNamed(repository, name));

  return {
    issueComment: (comment, { action = 'created', by = comment.author } = {}) =>
      payload('issue-comment', action, by, {
        issue: issueOf(comment.on),
        comment: commentView(repository, comment),
        changes: { body: { from: comment.formerBody } },
      }),

    issues: (number, { action = 'opened', label, changes, by = 'maintainer' } = {}) =>
      payload('issues', action, by, {
        issue: issueOf(number),
        label: labelOf(label),
        changes: changes ?? (action === 'edited' ? changesOf(number) : undefined),
      }),

    workflowDispatch: (run) =>
      payload('workflow-dispatch', undefined, run.actor, {
        inputs: run.inputs,
        ref: `refs/heads/${run.headBranch}`,
        workflow: `${WORKFLOWS}/${run.workflow}`,
      }),

    workflowRun: (run, { action = 'completed' } = {}) =>
      payload('workflow-run', action, run.actor, {
        workflow: workflowView(repository, run.workflow),
        workflow_run: withMessage(runView(repository, run)),
      }),

    checkSuite(ref, { action = 'completed', app = 'external-ci' } = {}) {
      const suites = suitesOf(repository, repository.bare.tip(ref));
      const suite = suiteView(repository, found(suites.find((one) => one.app === app)));
      return payload('check-suite', action, `${app}[bot]`, { check_suite: withMessage(suite) });
    },

    pullRequest(number, { action = 'opened', label, reviewer, reason, by = 'maintainer' } = {}) {
      const { formerSha: before, headSha: after } = findPull(repository, number);

      return payload('pull-request', action, by, {
        number,
        pull_request: pullOf(number),
        label: labelOf(label),
        changes: action === 'edited' ? changesOf(number) : undefined,
        before,
        after,
        reason,
        ...(reviewer && reviewerView(repository, { login: reviewer })),
      });
    },

    pullRequestReviewComment: (comment, { action = 'created', by = comment.author } = {}) =>
      payload('pull-request-review-comment', action, by, {
        pull_request: pullOf(comment.on),
        comment: reviewCommentView(repository, comment),
        changes: { body: { from: comment.formerBody } },
      }),

    pullRequestReviewThread(comment, { action = 'resolved', by = 'maintainer' } = {}) {
      const pull = findPull(repository, comment.on);
      const first = threadWith(pull, comment.id);
      const comments = commentsIn(pull, first).map((one) => reviewCommentView(repository, one));

      return payload('pull-request-review-thread', action, by, {
        pull_request: pullOf(comment.on),
        thread: { node_id: nodeId('PRRT', first.id), comments },
      });
    },

    pullRequestReview: (review, { action = 'submitted' } = {}) =>
      payload('pull-request-review', action, review.author, {
        pull_request: pullOf(review.on),
        // Webhooks spell the state in lower case, and REST in upper case.
        review: {
          ...reviewView(repository, review),
          state: review.state.toLowerCase(),
          body: review.body || null,
        },
      }),
  };
}
