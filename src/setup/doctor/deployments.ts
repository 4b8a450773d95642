// A merge by GITHUB_TOKEN starts no workflow, so what deploys the base branch would not run.

import picomatch from 'picomatch';
import { parse } from 'yaml';
import * as z from 'zod';
import { listFolder } from '../../github/contents.js';
import { APP_TOKEN_FIX } from '../fixes.js';
import { WORKFLOWS, workflowsOf } from '../layout.js';
import { hasOwnToken } from './actions.js';
import { ok, unchecked, warning, type Verdict } from './finding.js';
import type { GitHubFacts } from './github-facts.js';

/** Not `--release`, which is a compiler's flag. */
const DEPLOYS = /(?<![a-z]|--)(deploy|publish|release)/i;

const list = z.union([z.string().transform((one) => [one]), z.array(z.string())]);
const filters = z.record(z.string(), list.catch([])).catch({});

const stepSchema = z.object({ uses: z.string().catch(''), run: z.string().catch('') });

const workflowSchema = z.object({
  name: z.string().catch(''),
  on: z.union([
    list.transform((events) =>
      Object.fromEntries(events.map((event) => [event, filters.parse({})])),
    ),
    z.record(z.string(), filters),
  ]),
  jobs: z.record(
    z.string(),
    z.object({
      environment: z.unknown().optional(),
      uses: z.string().catch(''),
      steps: z.array(stepSchema).catch([]),
    }),
  ),
});

type Workflow = z.infer<typeof workflowSchema> & { file: string };
type Filters = z.infer<typeof filters>;

export async function checkDeployments(facts: GitHubFacts): Promise<Verdict> {
  const ownToken = await hasOwnToken(facts);
  if (ownToken) return ok('Shipper merges with its own token, so a merge starts your workflows.');

  const base = facts.project.settings.defaultBaseBranch ?? facts.repository.default_branch;
  const missed = startedByMerge(await readWorkflows(facts), base).filter(deploys);
  if (missed.length === 0) return ok(`No workflow seems to deploy after a merge into ${base}.`);

  const cause = `A merge by GITHUB_TOKEN will not start ${missed.map(({ file }) => file).join(', ')}, so what Shipper merges would not be deployed.`;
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
    .map(async ({ name, path }) => {
      const data = workflowIn(await file(path));
      return data ? { ...data, file: name } : [];
    });
  return (await Promise.all(workflows)).flat();
}

function workflowIn(text = '') {
  try {
    return workflowSchema.parse(parse(text, { logLevel: 'error' }));
  } catch {
    // One that is not valid never runs, whoever merges.
    return undefined;
  }
}

function startedByMerge(workflows: Workflow[], base: string): Workflow[] {
  const first = workflows.filter(({ on }) => {
    const closed = [on.pull_request, on.pull_request_target].filter((each) =>
      each?.types?.includes('closed'),
    );
    return [on.push, ...closed].some((each) => each && coversBranch(each, base));
  });

  const following = workflows.filter(
    ({ on: { workflow_run: after } }) =>
      after &&
      coversBranch(after, base) &&
      first.some(({ name }) => after.workflows?.includes(name)),
  );
  return [...new Set([...first, ...following])];
}

function coversBranch({ branches, ...others }: Filters, branch: string): boolean {
  const matches = (pattern: string) =>
    /[^!]/.test(pattern) && picomatch.isMatch(branch, pattern.replace(/^!/, ''));

  // The last pattern that matches decides.
  if (branches) return branches.findLast(matches)?.startsWith('!') === false;
  if (others['branches-ignore']) return !others['branches-ignore'].some(matches);
  return !others.tags && !others['tags-ignore'];
}

function deploys({ name, file, jobs }: Workflow): boolean {
  const words = Object.entries(jobs).flatMap(([id, { uses, steps }]) => [
    id,
    uses,
    ...steps.flatMap((step) => [step.uses, step.run]),
  ]);

  return (
    Object.values(jobs).some(({ environment }) => environment) ||
    [name, file, ...words].some((text) => DEPLOYS.test(text))
  );
}
