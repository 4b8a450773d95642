import { MILESTONE } from '../../core/pipeline/stages.js';
import type { Proposal, PullText } from '../../core/ports/forge.js';
import type { Branch } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import { inRepository, query, quote } from '../graphql/query.js';
import type { GitHub } from '../http/client.js';
import { rejectionOf, unlessGone } from '../http/failure.js';

interface Reply {
  repository: {
    pullRequests: {
      nodes: { number: number; url: string; baseRefName: string; isCrossRepository: boolean }[];
    };
    pullRequestTemplates: { filename: string | null; body: string | null }[] | null;
  };
}

/** GitHub also lists those that it uses only when a person picks one. */
const TEMPLATE_NAME = /^pull_request_template(\.md|\.txt)?$/i;

export async function open(github: GitHub, proposal: Proposal) {
  const { branch, title, draft } = proposal;

  const { existing, template } = await lookUp(github, branch);
  const pull =
    existing ?? (await create(github, branch, { title, body: proposal.body(template), draft }));

  return { number: pull.number, url: pull.url, found: existing !== undefined };
}

export async function edit(
  { octokit, repo }: GitHub,
  number: number,
  change: (text: PullText) => PullText,
): Promise<void> {
  const pull = { ...repo, pull_number: number };
  const { data } = await octokit.rest.pulls.get(pull);
  if (data.state !== 'open') return;

  // Sending only what differs cannot undo a change to the other that a person makes meanwhile.
  const { title, body } = change({ title: data.title, body: data.body ?? '' });
  const changed = { ...(title !== data.title && { title }), ...(body !== data.body && { body }) };
  if (Object.keys(changed).length > 0) await octokit.rest.pulls.update({ ...pull, ...changed });
}

export async function changeBase({ octokit, repo }: GitHub, number: number, base: string) {
  await octokit.rest.pulls.update({ ...repo, pull_number: number, base });
}

export async function close({ octokit, repo }: GitHub, number: number): Promise<void> {
  const pull = { ...repo, pull_number: number };
  const reply = await unlessGone(octokit.rest.pulls.get(pull));

  if (reply?.data.state === 'open') await octokit.rest.pulls.update({ ...pull, state: 'closed' });
}

async function lookUp(github: GitHub, branch: Branch) {
  const selection = `pullRequestTemplates { filename body }
    pullRequests(first: 100, states: [OPEN], headRefName: ${quote(branch.name)}) {
      nodes { number url baseRefName isCrossRepository }
    }`;
  const { repository } = await query<Reply>(
    github,
    `query Proposal { ${inRepository(github, selection)} }`,
  );

  const own = repository.pullRequests.nodes.filter(({ isCrossRepository }) => !isCrossRepository);
  const usual = repository.pullRequestTemplates?.find(({ filename }) =>
    TEMPLATE_NAME.test(filename ?? ''),
  );
  return {
    // A person may have changed its base, or opened a second one against another.
    existing: own.find(({ baseRefName }) => baseRefName === branch.base) ?? own[0],
    template: usual?.body ?? undefined,
  };
}

async function create(github: GitHub, branch: Branch, text: PullText & { draft?: boolean }) {
  const { octokit, repo } = github;

  try {
    const between = { head: branch.name, base: branch.base };
    const { data } = await octokit.rest.pulls.create({ ...repo, ...between, ...text });
    return { number: data.number, url: data.html_url };
  } catch (error) {
    const reason = rejectionOf(error)?.reason;
    const advice = reason && adviceFor(reason, branch);
    if (advice) throw new Refusal('pull_refused', advice, { cause: error });

    // The reply may have been lost, or someone else was quicker. If GitHub cannot say which, the
    // first failure is the one to report.
    const { existing: created } = await lookUp(github, branch).catch(() => {
      throw error;
    });
    if (created) return created;
    throw error;
  }
}

function adviceFor(reason: string, { name, base }: Branch): string | undefined {
  if (/not permitted to create/i.test(reason)) {
    return (
      'GitHub Actions may not open pull requests in this repository. Under Settings > Actions > ' +
      'General, turn on "Allow GitHub Actions to create and approve pull requests", or give ' +
      `Shipper a GitHub App's token or a personal access token. The commits are safe on \`${name}\`.`
    );
  }
  if (/no commits between/i.test(reason)) {
    return `\`${name}\` has no new commits compared with \`${base}\`, so no pull request can be opened. Close the issue, or use \`/shipper reset ${MILESTONE.beforeCode}\` to implement it again.`;
  }
  return undefined;
}
