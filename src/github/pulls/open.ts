import type { Proposal, PullText } from '../../core/ports/forge.js';
import type { Branch } from '../../core/record.js';
import { Refusal } from '../../core/refusal.js';
import { MILESTONE } from '../../core/stages.js';
import type { GitHub } from '../client.js';
import { listFolder, readFile } from '../contents.js';
import { rejectionOf } from '../failure.js';

/** In GitHub's order of precedence. */
const TEMPLATE_FOLDERS = ['.github', '', 'docs'];
const TEMPLATE_NAME = /^pull_request_template(\.md|\.txt)?$/i;

export async function open(github: GitHub, proposal: Proposal) {
  const { branch, title, draft } = proposal;

  const [existing, template] = await Promise.all([findOpen(github, branch), readTemplate(github)]);
  const pull =
    existing ?? (await create(github, branch, { title, body: proposal.body(template), draft }));

  return { number: pull.number, url: pull.html_url, found: existing !== undefined };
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

async function findOpen({ octokit, repo }: GitHub, branch: Branch) {
  const head = `${repo.owner}:${branch.name}`;
  const { data } = await octokit.rest.pulls.list({ ...repo, state: 'open', head });

  // A person may have changed its base, or opened a second one against another.
  return data.find((pull) => pull.base.ref === branch.base) ?? data[0];
}

async function create(github: GitHub, branch: Branch, text: PullText & { draft?: boolean }) {
  const { octokit, repo } = github;

  try {
    const between = { head: branch.name, base: branch.base };
    const { data } = await octokit.rest.pulls.create({ ...repo, ...between, ...text });
    return data;
  } catch (error) {
    const reason = rejectionOf(error)?.reason;
    const advice = reason && adviceFor(reason, branch);
    if (advice) throw new Refusal('pull_refused', advice, { cause: error });

    // The reply may have been lost, or someone else was quicker. If GitHub cannot say which, the
    // first failure is the one to report.
    const created = await findOpen(github, branch).catch(() => {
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

/** Folders are listed, rather than names tried, because GitHub takes the name in any case. */
async function readTemplate(github: GitHub): Promise<string | undefined> {
  for (const folder of TEMPLATE_FOLDERS) {
    const entries = await listFolder(github, folder);
    const found = entries?.find(({ type, name }) => type !== 'dir' && TEMPLATE_NAME.test(name));

    const file = found && (await readFile(github, found.path));
    if (file) return file.toString();
  }
  return undefined;
}
