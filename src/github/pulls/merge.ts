import type { MergeOrder } from '../../core/ports/forge.js';
import { Refusal } from '../../core/refusal.js';
import { shortSha } from '../../text/figures.js';
import type { GitHub } from '../client.js';
import { rejectionOf } from '../failure.js';
import { rulesOf } from './branch-rules.js';
import { mergeText } from './merge-text.js';

type Method = NonNullable<MergeOrder['method']>;
type Pull = Awaited<ReturnType<typeof readPull>>;

/** In order of preference. */
const METHODS: Method[] = ['squash', 'merge', 'rebase'];

const RETRY = 'then use `/shipper merge`';

/** Checked here, because GitHub would let an administrator's token pass over the protections. */
const OBSTACLES: Partial<Record<string, string>> = {
  blocked: `the base branch's protection is not met. It needs an approving review, a required check or a resolved conversation; the pull request shows which. Fix that, ${RETRY}`,
  behind: `the base branch's protection requires the branch to be up to date. Press "Update branch", ${RETRY}`,
  dirty:
    'it conflicts with its base. Use `/shipper advance` to let the agent resolve the conflicts',
  draft: `it is a draft. Mark it ready for review, ${RETRY}`,
};

export async function merge(github: GitHub, number: number, order: MergeOrder): Promise<void> {
  const isDone = (pull: Pull) => pull.merged && pull.head.sha === order.revision;

  const pull = await readPull(github, number);
  if (isDone(pull)) return;

  const obstacle = obstacleTo(pull, order.revision);
  if (obstacle) throw refusal(number, obstacle);

  const method = await chooseMethod(github, pull, order.method);
  const { title, body, head } = pull;
  const text = await mergeText(
    github,
    { number, title, body: body ?? '', branch: head.ref },
    method,
  );
  try {
    await github.octokit.rest.pulls.merge({
      ...github.repo,
      pull_number: number,
      sha: order.revision,
      merge_method: method,
      ...text,
    });
  } catch (error) {
    // If the first reply was lost, it is the retry that GitHub has refused.
    if (!isDone(await readPull(github, number))) throw inPlainWords(number, error);
  }
}

async function readPull({ octokit, repo }: GitHub, number: number) {
  const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number });
  return data;
}

function obstacleTo(pull: Pull, revision: string): string | undefined {
  const [head, wanted] = [shortSha(pull.head.sha), shortSha(revision)];

  if (pull.merged) return `it has already been merged, but at commit ${head} instead of ${wanted}`;
  if (pull.state === 'closed') return `it is closed. Reopen it, ${RETRY}`;
  if (pull.head.sha !== revision) {
    return `its head is now ${head}, and the commit to merge was ${wanted}. Use \`/shipper advance\` to have the new commits reviewed`;
  }
  return OBSTACLES[pull.draft ? 'draft' : pull.mergeable_state];
}

async function chooseMethod(github: GitHub, pull: Pull, wanted?: Method): Promise<Method> {
  const allowed = await allowedMethods(github, pull.base.ref);
  const method = wanted ?? allowed[0];
  if (method && allowed.includes(method)) return method;

  const reason =
    wanted && allowed.length > 0
      ? `the repository does not allow the method \`${wanted}\`. Set \`mergeMethod\` to \`${allowed.join('` or `')}\`, ${RETRY}`
      : `the repository's settings and rules leave no way to merge. Allow a merge method, ${RETRY}`;
  throw refusal(pull.number, reason);
}

async function allowedMethods(github: GitHub, base: string): Promise<Method[]> {
  const [{ data }, rules] = await Promise.all([
    github.octokit.rest.repos.get(github.repo),
    rulesOf(github, base),
  ]);

  // A token that cannot write contents is not shown these. The merge itself then says so.
  const settings = {
    squash: data.allow_squash_merge,
    merge: data.allow_merge_commit,
    rebase: data.allow_rebase_merge,
  };
  const isRuledOut = (method: Method) =>
    rules.some((rule) =>
      rule.type === 'pull_request'
        ? rule.parameters?.allowed_merge_methods?.includes(method) === false
        : rule.type === 'required_linear_history' && method === 'merge',
    );

  return METHODS.filter((method) => settings[method] !== false && !isRuledOut(method));
}

function inPlainWords(number: number, error: unknown): unknown {
  const rejection = rejectionOf(error);
  if (rejection?.status === 409) {
    return refusal(
      number,
      'its head has just changed. Use `/shipper advance` to have the new commits reviewed',
      error,
    );
  }
  if (rejection?.status !== 405) return error;

  if (/base branch was modified|already in progress/i.test(rejection.reason)) {
    const message = `Pull request #${number} was not merged, because another merge happened at the same time. Try again.`;
    return new Refusal('github_error', message);
  }
  return refusal(number, `GitHub says "${rejection.reason}". Fix that, ${RETRY}`, error);
}

function refusal(number: number, reason: string, cause?: unknown): Refusal {
  return new Refusal('pull_refused', `Pull request #${number} cannot be merged: ${reason}.`, {
    cause,
  });
}
