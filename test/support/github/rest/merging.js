import { randomUUID } from 'node:crypto';
import { found, HttpError } from '../errors.js';
import { enqueue, mergePull, planBranchUpdate } from '../model/merge.js';
import { follow } from '../model/pulls.js';
import { pageOf } from '../views/issues.js';
import { pullIn } from './pulls.js';

const result = (status, message, details) => ({ status, details: { message, ...details } });

function orderIn({ sha, merge_method: method, commit_title: title, commit_message: message }) {
  return { sha, method, title, message };
}

export const mergeOperations = {
  'pulls/merge': {
    needs: 'contents:write',
    answer(call) {
      const { mergeSha } = mergePull(call.repository, pullIn(call), orderIn(call.body), call.login);
      return { data: { sha: mergeSha, merged: true, message: 'Pull Request successfully merged' } };
    },
  },

  'pulls/check-if-merged': {
    needs: 'pull_requests:read',
    answer(call) {
      if (!pullIn(call).merged) throw new HttpError(404, 'Not Found');
      return { status: 204 };
    },
  },

  'pulls/merge-async': {
    needs: 'contents:write',
    answer(call) {
      const { repository, body } = call;
      const pull = pullIn(call);

      const early = immediateAnswer(pull);
      if (early) return early;

      const options = {
        uuid: randomUUID(),
        merge_method: body.merge_method ?? 'default',
        merge_action: body.merge_action ?? 'default',
        expected_head_sha: body.sha ?? pull.headSha,
      };
      const request = { options };
      pull.mergeRequests.push(request);

      repository.inBackground(() => (request.result = carryOut(call, pull, options)));
      return { status: 202, data: result('pending', 'Merge request enqueued.', options) };
    },
  },

  'pulls/get-merge-async-result': {
    needs: 'contents:write',
    answer(call) {
      const { mergeRequests } = pullIn(call);
      const request = found(mergeRequests.find(({ options }) => options.uuid === call.params.uuid));
      return {
        data: request.result ?? result('pending', 'Merge request is in progress.', request.options),
      };
    },
  },

  'pulls/update-branch': {
    needs: ['pull_requests:write', 'contents:write'],
    answer(call) {
      const { repository, body, login } = call;
      const pull = pullIn(call);

      repository.inBackground(planBranchUpdate(repository, pull, body.expected_head_sha, login));
      const data = { message: 'Updating pull request branch.', url: pageOf(repository, pull) };
      return { status: 202, data };
    },
  },
};

/** Rules are not looked at yet: a merge that they forbid is accepted, and fails later. */
function immediateAnswer(pull) {
  const pending = pull.mergeRequests.find((request) => !request.result);
  const failed = (message) => ({ status: 400, data: result('failed', message) });

  if (pull.merged) {
    return { data: result('merged', 'Pull request is already merged.', { sha: pull.mergeSha }) };
  }
  if (pull.queued) {
    return { data: result('enqueued', 'Pull request is already in the merge queue.') };
  }
  if (pull.state !== 'open') return failed('Pull request is closed.');
  if (pull.draft) return failed('Pull request is still a draft.');
  if (!pending) return undefined;

  const message = 'A merge request already exists for this pull request.';
  return { status: 409, data: result('pending', message, pending.options) };
}

function carryOut({ repository, body, login }, pull, options) {
  const { merge_action: action, expected_head_sha: sha } = options;
  const hasQueue = repository.protections.get(pull.base)?.queue;
  follow(repository, pull);

  try {
    if (action === 'merge_queue' || (action === 'default' && hasQueue)) {
      enqueue(repository, pull, { sha }, login);
      return result('enqueued', 'Pull request is in the merge queue.');
    }

    mergePull(repository, pull, { ...orderIn(body), sha }, login);
    return result('merged', 'Pull request was merged.', { sha: pull.mergeSha });
  } catch (error) {
    if (error instanceof HttpError) return result('failed', error.message);
    throw error;
  }
}
