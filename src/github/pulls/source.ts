// Where a pull request comes from, and whether Shipper could push there.

import type { PullSource } from '../../core/pulls/contribution.js';
import { isBot, loginOf } from '../accounts.js';
import { inRepository, query, quote } from '../graphql/query.js';
import { FULL_PAGE, type GitHub } from '../http/client.js';
import { tolerating, unlessGone } from '../http/failure.js';

/** The others, such as the one against force pushes, let new commits through. */
const RULES_AGAINST_PUSHES = ['update', 'pull_request', 'required_status_checks', 'merge_queue'];

export async function sourceOf(
  { octokit, repo }: GitHub,
  number: number,
): Promise<PullSource | undefined> {
  const reply = await unlessGone(octokit.rest.pulls.get({ ...repo, pull_number: number }));
  if (!reply) return undefined;

  // The head's repository is null once a fork is deleted, whatever the types say.
  const { head, base, user, html_url } = reply.data;
  const origin = head.repo as typeof head.repo | null;
  const isFork = origin?.full_name !== base.repo.full_name;

  return {
    author: loginOf(user),
    fromBot: isBot(user),
    url: html_url,
    base: base.ref,
    commit: head.sha,
    branch: isFork ? `${loginOf(origin?.owner ?? user)}:${head.ref}` : head.ref,
    isDefaultBranch: !isFork && head.ref === base.repo.default_branch,
    fork: isFork ? { pushedAt: origin?.pushed_at ?? undefined } : undefined,
  };
}

/** When the branch was moved to this commit, and from where. A commit's own dates can be anything. */
export async function pushOf({ octokit, repo }: GitHub, branch: string, commit: string) {
  const request = octokit.rest.repos.listActivities({ ...repo, ref: `refs/heads/${branch}` });
  const reply = await tolerating([403, 404], request);

  return reply?.data.find(({ after }) => after === commit);
}

export async function isProtected({ octokit, repo }: GitHub, branch: string): Promise<boolean> {
  const reply = await unlessGone(octokit.rest.repos.getBranch({ ...repo, branch }));
  if (!reply?.data.protected) return false;
  if (reply.data.protection.enabled) return true;

  const query = { ...repo, ...FULL_PAGE, branch };
  const request = octokit.paginate(octokit.rest.repos.getBranchRules, query);
  const rules = (await tolerating([403, 404], request)) ?? [];

  return rules.some(({ type }) => RULES_AGAINST_PUSHES.includes(type));
}

type Reply = { repository: Partial<Record<string, { nodes: unknown[] }>> };

const ENDS = ['headRefName', 'baseRefName'];

/** Those of the branches that an open pull request starts from or leads to, in one query. */
export async function branchesInUse(github: GitHub, branches: string[]): Promise<string[]> {
  const lists = branches.flatMap((branch, index) =>
    ENDS.map(
      (end) =>
        `${end}${index}: pullRequests(first: 1, states: [OPEN], ${end}: ${quote(branch)}) { nodes { number } }`,
    ),
  );
  const { repository } = await query<Reply>(
    github,
    `query InUse { ${inRepository(github, lists.join('\n'))} }`,
  );

  return branches.filter((_, index) =>
    ENDS.some((end) => repository[`${end}${index}`]?.nodes.length !== 0),
  );
}
