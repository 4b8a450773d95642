// Checks of the workflows as they are on the default branch, which is where GitHub reads them.

import { createHash } from 'node:crypto';
import { INIT_FIX } from '../fixes.js';
import { MAIN_TEMPLATE, VENDORED_ACTION, workflowsOf, type Workflow } from '../layout.js';
import { readReceipt } from '../receipt.js';
import { render, withSetUp } from '../templates.js';
import { vendoredFiles } from '../vendored-action.js';
import { ok, problem, unchecked, warning, type Verdict } from './finding.js';
import { readWorkflow } from './jobs.js';
import { ifAllowed, type Visit } from './visit.js';

export async function checkWorkflows(visit: Visit): Promise<Verdict[]> {
  const workflows = workflowsOf(visit.site.settings).map((each) => workflowVerdict(visit, each));
  const isVendored = (await visit.mainWorkflow())?.includes(`uses: ./${VENDORED_ACTION}`);

  return Promise.all([...workflows, ...(isVendored ? [vendoredVerdict(visit)] : [])]);
}

async function workflowVerdict(visit: Visit, workflow: Workflow): Promise<Verdict> {
  const { site, github, repository } = visit;
  const { template, name, path, pristine, conflict } = workflow;
  // Without the other two Shipper is slower to notice things, but it works.
  const fault = template === MAIN_TEMPLATE ? problem : warning;

  const text = await visit.file(path);
  if (text === undefined) {
    const fix = site.tree.has(path)
      ? `Commit it, and get it onto ${repository.default_branch}.`
      : INIT_FIX;
    return fault(`${name} is not on the default branch.`, fix);
  }

  const parsed = readWorkflow(text);
  if (typeof parsed === 'string') {
    return fault(`${name} is no valid workflow: ${parsed}`, 'Correct it.');
  }

  const reply = await ifAllowed(
    github.octokit.rest.actions.getWorkflow({ ...github.repo, workflow_id: name }),
  );
  if (reply && reply.data.state !== 'active') {
    return fault(
      `${name} is ${reply.data.state.replace(/_(.*)/, ' ($1)')}.`,
      `Run \`gh workflow enable ${name}\`.`,
    );
  }

  if (site.tree.has(conflict)) {
    return warning(`An upgrade of ${name} waits.`, `Resolve ${conflict}, and move it to ${path}.`);
  }

  const fresh = render(site.installation, template, {
    ...readReceipt(site.tree),
    ...site.settings,
  });
  const installed = (await visit.file(pristine)) ?? text;
  if (withSetUp(installed, '') !== withSetUp(fresh, '')) {
    return warning(`${name} is not from this version of Shipper.`, INIT_FIX);
  }

  return reply
    ? ok(`${name} is on the default branch, enabled and current.`)
    : unchecked(
        `${name} is current. GitHub does not show whether it is enabled.`,
        'Look at the Actions tab.',
      );
}

/** Compares git's ids of the files, which spares downloading them. */
async function vendoredVerdict({ site, github }: Visit): Promise<Verdict> {
  const wanted = [...vendoredFiles(site.installation)].filter(([path]) =>
    /\/(bin|dist|prompts)\/[^/]+$/.test(path),
  );
  const present = new Map<string, string>();

  for (const folder of ['bin', 'dist', 'prompts']) {
    const path = `${VENDORED_ACTION}/${folder}`;
    const listing = (
      await ifAllowed(github.octokit.rest.repos.getContent({ ...github.repo, path }))
    )?.data;
    if (!Array.isArray(listing)) return problem(`${path} is not on the default branch.`, INIT_FIX);

    for (const entry of listing) present.set(entry.path, entry.sha);
  }

  return wanted.every(([path, bytes]) => present.get(path) === blobId(bytes))
    ? ok('The vendored Action is current.')
    : warning('The vendored Action is not this version of Shipper.', INIT_FIX);
}

function blobId(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
