// The part of `init` that happens on GitHub. Each step is offered, and done only on a yes.

import { HOURLY_SWEEP } from '../../core/projection/sweeps.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { FULL_PAGE } from '../../github/http/client.js';
import { tolerating } from '../../github/http/failure.js';
import { clisOf } from '../agents.js';
import { hasOwnToken } from '../doctor/actions.js';
import { type GitHubFacts, ifAllowed } from '../doctor/github-facts.js';
import { OPEN_PULLS_FIX } from '../fixes.js';
import { workflowsOf } from '../layout.js';
import { setUpApp } from './app.js';
import { storeModelKey } from './model-key.js';
import { publish } from './publish.js';
import { Cancelled, type Installation, type Person, type Step } from './step.js';

export interface Finished {
  /** What Shipper still needs before it can work. */
  left: string[];
  hasFailed: boolean;
}

/** A step that fails does not keep the others from being done. */
export async function finish(facts: GitHubFacts, person: Person): Promise<Finished> {
  const keys = clisOf(facts.project.settings).map(storeModelKey);
  const finished: Finished = { left: [], hasFailed: false };

  for (const step of [
    publish,
    enableWorkflows,
    ...keys,
    setUpApp,
    allowPullRequests,
  ] satisfies Step[]) {
    try {
      const left = await step({ ...facts, person });
      if (left) finished.left.push(left);
    } catch (error) {
      if (error instanceof Cancelled) throw error;

      person.warn(messageOf(error));
      finished.hasFailed = true;
    }
  }
  return finished;
}

/** `uninstall` turns them off, and GitHub remembers that. */
async function enableWorkflows({ github, project, person }: Installation) {
  const { octokit, repo } = github;

  // Shipper itself turns the hourly sweep on when an issue needs it.
  const own = workflowsOf(project.settings).filter(({ name }) => name !== HOURLY_SWEEP);
  const all = await octokit.paginate(octokit.rest.actions.listRepoWorkflows, {
    ...repo,
    ...FULL_PAGE,
  });
  const off = own.filter((each) =>
    all.some(({ path, state }) => path === each.path && state.startsWith('disabled')),
  );
  if (off.length === 0) return undefined;

  const names = off.map(({ name }) => name).join(', ');
  if (!(await person.agrees(`These workflows are turned off: ${names}.`, 'Turn them on?'))) {
    return `Turn on ${names} in the Actions tab.`;
  }

  for (const { name } of off) {
    await octokit.rest.actions.enableWorkflow({ ...repo, workflow_id: name });
  }
  return undefined;
}

async function allowPullRequests(installation: Installation): Promise<string | undefined> {
  const { person, github } = installation;
  const { actions } = github.octokit.rest;
  if (await hasOwnToken(installation)) return undefined;

  const now = await ifAllowed(
    actions.getGithubActionsDefaultWorkflowPermissionsRepository(github.repo),
  );
  if (!now) return `Ask an administrator to check this: ${OPEN_PULLS_FIX}`;
  if (now.data.can_approve_pull_request_reviews) return undefined;

  const explanation =
    'Without an App, Shipper opens pull requests with GITHUB_TOKEN. GitHub has one switch for ' +
    'that, which lets every workflow of this repository open and approve pull requests.';
  if (!(await person.agrees(explanation, 'Let Actions open pull requests?'))) return OPEN_PULLS_FIX;

  const changed = await tolerating(
    [409],
    actions.setGithubActionsDefaultWorkflowPermissionsRepository({
      ...github.repo,
      default_workflow_permissions: now.data.default_workflow_permissions,
      can_approve_pull_request_reviews: true,
    }),
  );
  if (!changed) {
    throw new Refusal(
      'github_error',
      "Your organisation does not let Actions open pull requests. Ask an owner to allow it in the organisation's Settings → Actions → General, or create the App.",
    );
  }

  person.tell('Actions may now open pull requests.');
  return undefined;
}
