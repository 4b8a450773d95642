// Checks of the workflows as they are on the default branch, which is where GitHub reads them.

import { createHash } from 'node:crypto';
import { HOURLY_SWEEP } from '../../core/sweeps.js';
import { INIT_FIX } from '../fixes.js';
import { MAIN_TEMPLATE, VENDORED_ACTION, workflowsOf, type Workflow } from '../layout.js';
import { readInitState } from '../init-state.js';
import { render, withSetUp } from '../templates.js';
import { vendoredFiles } from '../vendored-action.js';
import { ok, problem, unchecked, warning, type Verdict } from './finding.js';
import { readWorkflow } from './jobs.js';
import { ifAllowed, type GitHubFacts } from './github-facts.js';

export async function checkWorkflows(facts: GitHubFacts): Promise<Verdict[]> {
  const isVendored = (await facts.mainWorkflow())?.includes(`uses: ./${VENDORED_ACTION}`);
  const workflows = workflowsOf(facts.project.settings).map((each) => workflowVerdict(facts, each));

  return Promise.all([...workflows, ...(isVendored ? [vendoredVerdict(facts)] : [])]);
}

async function workflowVerdict(facts: GitHubFacts, workflow: Workflow): Promise<Verdict> {
  const { project, github, repository } = facts;
  const { template, name, path, pristine, conflict } = workflow;
  // Without the others Shipper is slower to notice things, but it works.
  const fault = template === MAIN_TEMPLATE ? problem : warning;

  const text = await facts.file(path);
  if (text === undefined) {
    const fix = project.tree.has(path)
      ? `Commit it, and push or merge it to ${repository.default_branch}.`
      : INIT_FIX;
    return fault(`${name} is not on the default branch.`, fix);
  }

  const parsed = readWorkflow(text);
  if (typeof parsed === 'string') {
    return fault(`${name} is not a valid workflow: ${parsed}`, 'Correct it.');
  }

  const reply = await ifAllowed(
    github.octokit.rest.actions.getWorkflow({ ...github.repo, workflow_id: name }),
  );
  // Shipper turns this one off while no issue needs it.
  const isResting = name === HOURLY_SWEEP && reply?.data.state === 'disabled_manually';
  if (reply && reply.data.state !== 'active' && !isResting) {
    return fault(
      `${name} is ${reply.data.state.replace(/_(.*)/, ' ($1)')}.`,
      `Run \`gh workflow enable ${name}\`.`,
    );
  }

  if (project.tree.has(conflict)) {
    return warning(
      `The upgrade of ${name} conflicts with your edits.`,
      `Resolve the conflicts in ${conflict}, then move it to ${path}.`,
    );
  }

  const fresh = render(project.installation, template, {
    ...readInitState(project.tree),
    ...project.settings,
  });
  const installed = (await facts.file(pristine)) ?? text;
  if (withSetUp(installed, '') !== withSetUp(fresh, '')) {
    return warning(`${name} is not from this version of Shipper.`, INIT_FIX);
  }

  if (isResting) return ok(`${name} is up to date, and off until an issue needs it.`);

  return reply
    ? ok(`${name} is on the default branch, enabled and up to date.`)
    : unchecked(
        `${name} is up to date. GitHub does not show whether it is enabled.`,
        'Look at the Actions tab.',
      );
}

/** Compares git's ids of the files, which spares downloading them. */
async function vendoredVerdict({ project, github }: GitHubFacts): Promise<Verdict> {
  const wanted = [...vendoredFiles(project.installation)].filter(([path]) =>
    /\/(bin|dist|prompts)\/[^/]+$/.test(path),
  );
  const present = new Map<string, string>();

  for (const folder of ['bin', 'dist', 'prompts', 'reporters']) {
    const path = `${VENDORED_ACTION}/${folder}`;
    const listing = (
      await ifAllowed(github.octokit.rest.repos.getContent({ ...github.repo, path }))
    )?.data;
    if (!Array.isArray(listing)) return problem(`${path} is not on the default branch.`, INIT_FIX);

    for (const entry of listing) present.set(entry.path, entry.sha);
  }

  return wanted.every(([path, bytes]) => present.get(path) === blobId(bytes))
    ? ok('The vendored copy of the Action is up to date.')
    : warning('The vendored copy of the Action is not from this version of Shipper.', INIT_FIX);
}

function blobId(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
