// A merge by GITHUB_TOKEN starts no workflow, so what deploys the base branch would not run.

import {
  deploymentsAfterMerge,
  parseWorkflow,
  type Workflow,
} from '../../github/actions/workflow-file.js';
import { listFolder } from '../../github/contents.js';
import { APP_TOKEN_FIX } from '../fixes.js';
import { WORKFLOWS, workflowsOf } from '../layout.js';
import { hasOwnToken } from './actions.js';
import { ok, unchecked, warning, type Verdict } from './finding.js';
import type { GitHubFacts } from './github-facts.js';

export async function checkDeployments(facts: GitHubFacts): Promise<Verdict> {
  const ownToken = await hasOwnToken(facts);
  if (ownToken) return ok('Shipper merges with its own token, so a merge starts your workflows.');

  const base = facts.project.settings.defaultBaseBranch ?? facts.repository.default_branch;
  const missed = deploymentsAfterMerge(await readWorkflows(facts), base);
  if (missed.length === 0) return ok(`No workflow seems to deploy after a merge into ${base}.`);

  const cause = `A merge by GITHUB_TOKEN will not start ${missed.join(', ')}, so what Shipper merges would not be deployed.`;
  const fix = `${APP_TOKEN_FIX} Or merge its pull requests yourself.`;

  return ownToken === false
    ? warning(cause, fix)
    : unchecked(`${cause} Your token cannot check whether Shipper uses a different token.`, fix);
}

async function readWorkflows({ github, project, file }: GitHubFacts): Promise<Workflow[]> {
  const own = workflowsOf(project.settings).map(({ name }) => name);
  const entries = (await listFolder(github, WORKFLOWS)) ?? [];

  const workflows = entries
    .filter(({ name }) => /\.ya?ml$/.test(name) && !own.includes(name))
    .map(async ({ name, path }) => parseWorkflow(name, (await file(path)) ?? '') ?? []);
  return (await Promise.all(workflows)).flat();
}
