// Takes a ready pull request one step towards its base: updates its branch, queues it or merges it.

import type { MergeOrder } from '../../core/ports/forge.js';
import type { MergeMethod, PullConversation, PullSnapshot } from '../../core/ports/snapshot.js';
import { IN_QUEUE, obstaclesTo } from '../../core/pulls/merge-box.js';
import type { Wait } from '../../core/pulls/pull-request.js';
import { Refusal } from '../../core/refusal.js';
import { shortSha } from '../../text/figures.js';
import { query } from '../graphql/query.js';
import type { GitHub } from '../http/client.js';
import { rejectionOf } from '../http/failure.js';
import { mergeText } from './merge-text.js';
import { readPull } from './read.js';

const RETRY = 'then use `/shipper merge`';

const ENQUEUE = `mutation ($id: ID!, $head: GitObjectID!) {
  enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $head }) { clientMutationId }
}`;

const DEQUEUE =
  'mutation ($id: ID!) { dequeuePullRequest(input: { id: $id }) { clientMutationId } }';

export async function merge(
  github: GitHub,
  number: number,
  order: MergeOrder,
): Promise<Wait | undefined> {
  const pull = order.snapshot ?? (await readPull(github, number));
  if (!pull) throw refusal(number, 'GitHub does not show it');
  if (isMerged(pull, order)) return undefined;

  const mismatch = mismatchOf(pull, order.revision);
  if (mismatch) throw refusal(number, mismatch);

  const [obstacle] = obstaclesTo(pull);
  if (obstacle) {
    return obstacle.reason === 'update' ? updateBranch(github, pull, obstacle) : obstacle;
  }

  try {
    if (!pull.rules.queue) {
      await mergeNow(github, pull, order);
      return;
    }

    await query(github, ENQUEUE, { id: pull.nodeId, head: order.revision });
    return IN_QUEUE;
  } catch (error) {
    // If the first reply was lost, it is the retry that GitHub has refused.
    const latest = await readPull(github, number);
    if (latest && isMerged(latest, order)) return undefined;
    if (latest?.queued && latest.head.commit === order.revision) return IN_QUEUE;

    return waitAfter(pull, error);
  }
}

export async function leaveQueue(github: GitHub, number: number): Promise<void> {
  const pull = await readPull(github, number);
  if (pull?.queued) await query(github, DEQUEUE, { id: pull.nodeId });
}

function isMerged({ state, head }: PullConversation, { revision }: MergeOrder): boolean {
  return state === 'merged' && head.commit === revision;
}

function mismatchOf(pull: PullConversation, revision: string): string | undefined {
  const [head, wanted] = [shortSha(pull.head.commit), shortSha(revision)];

  if (pull.state === 'merged') {
    return `it has already been merged, but at commit ${head} instead of ${wanted}`;
  }
  if (pull.state === 'closed') return `it is closed. Reopen it, ${RETRY}`;
  if (pull.head.commit === revision) return undefined;

  return `its head is now ${head}, and the commit to merge was ${wanted}. Use \`/shipper advance\` to have the new commits reviewed`;
}

async function updateBranch(
  { octokit, repo }: GitHub,
  pull: PullSnapshot,
  wait: Wait,
): Promise<Wait> {
  try {
    const branch = { ...repo, pull_number: pull.number, expected_head_sha: pull.head.commit };
    await octokit.rest.pulls.updateBranch(branch);
    return wait;
  } catch (error) {
    const rejection = rejectionOf(error);
    if (rejection?.status !== 403 && rejection?.status !== 422) throw error;

    const detail = `${wait.detail} Shipper could not do that, because GitHub says "${rejection.reason}". Press "Update branch".`;
    return { reason: 'rule', detail };
  }
}

async function mergeNow(github: GitHub, pull: PullSnapshot, order: MergeOrder): Promise<undefined> {
  const { number, title, body, head } = pull;
  const method = chooseMethod(pull, order.method);

  await github.octokit.rest.pulls.merge({
    ...github.repo,
    pull_number: number,
    sha: order.revision,
    merge_method: method,
    ...(await mergeText(github, { number, title, body, branch: head.branch }, method)),
  });
  return undefined;
}

function chooseMethod({ number, rules }: PullSnapshot, wanted?: MergeMethod): MergeMethod {
  const { methods: allowed } = rules;
  const method = wanted ?? allowed[0];
  if (method && allowed.includes(method)) return method;

  const reason =
    wanted && allowed.length > 0
      ? `the repository does not allow the method \`${wanted}\`. Set \`mergeMethod\` to \`${allowed.join('` or `')}\`, ${RETRY}`
      : `the repository's settings and rules leave no way to merge. Allow a merge method, ${RETRY}`;
  throw refusal(number, reason);
}

/** A rule that did not show in the read is a wait like any other. The rest is thrown. */
function waitAfter({ number, rules }: PullSnapshot, error: unknown): Wait {
  const rejection = rejectionOf(error);
  if (rejection?.status === 409) {
    const reason =
      'its head has just changed. Use `/shipper advance` to have the new commits reviewed';
    throw refusal(number, reason, error);
  }
  if (rejection?.status !== (rules.queue ? 422 : 405)) throw error;

  if (/base branch was modified|already in progress/i.test(rejection.reason)) {
    const message = `Pull request #${number} was not merged, because another merge happened at the same time. Try again.`;
    throw new Refusal('github_error', message);
  }
  return { reason: 'rule', detail: `GitHub says "${rejection.reason}".` };
}

function refusal(number: number, reason: string, cause?: unknown): Refusal {
  return new Refusal('pull_refused', `Pull request #${number} cannot be merged: ${reason}.`, {
    cause,
  });
}
