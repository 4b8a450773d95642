// Which of the repository's workflows a pull request starts, so that CI is not done without them,
// and which its merge would start.

import type { BranchRules, PullSnapshot } from '../../core/ports/snapshot.js';
import {
  coversBranch,
  coversPath,
  deploymentsAfterMerge,
  filtersPaths,
  parseWorkflow,
  type Filters,
  type Workflow,
} from '../actions/workflow-file.js';
import { FULL_PAGE, type GitHub } from '../http/client.js';
import { tolerating } from '../http/failure.js';
import { OWN_WORKFLOW } from './checks.js';

export interface WorkflowsNode {
  file: {
    object: { entries?: { name: string; object: { text?: string | null } | null }[] } | null;
  } | null;
}

export interface FilesNode {
  changedFiles: number;
  files: { nodes: { path: string; changeType: string }[] } | null;
}

export const WORKFLOWS = `... on Commit {
  file(path: ".github/workflows") {
    object { ... on Tree { entries { name object { ... on Blob { text } } } } }
  }
}`;

export const FILES = 'changedFiles files(first: 100) { nodes { path changeType } }';

/** Long enough for one job's looks at a pull request to share one request. */
const STATES_LIFETIME_MS = 30_000;

/** GitHub itself compares no more than these with a filter. */
const FILES_COMPARED = 300;

type Pull = Pick<PullSnapshot, 'number' | 'head' | 'base' | 'checks'>;

/** The paths that a pull request changes. A long list is not `whole`. */
interface Change {
  paths: string[];
  whole: boolean;
}

type Verdict = 'runs' | 'filtered out' | undefined;

export async function workflowsFor(
  github: GitHub,
  pull: Pull,
  folder: WorkflowsNode | undefined,
  files: FilesNode,
): Promise<Pick<BranchRules, 'workflows' | 'filteredOut'> & { deployments: string[] }> {
  const { head, base, checks } = pull;
  const all = (folder?.file?.object?.entries ?? [])
    .filter(({ name }) => !OWN_WORKFLOW.test(name))
    .flatMap(({ name, object }) => parseWorkflow(name, object?.text ?? '') ?? []);
  const change = await changeOf(github, pull.number, files, all);

  const onPull = ({ on }: Workflow) => verdictOnPull(on.pull_request, base.branch, change);
  const onPush = ({ on }: Workflow) =>
    head.fork ? undefined : verdictOnPush(on.push, head.branch, change);
  const those = (judge: (workflow: Workflow) => Verdict, verdict: Verdict) =>
    all.filter((workflow) => judge(workflow) === verdict).map(({ file }) => file);

  // Some tokens start no workflow by a push, so those count only where they are all the CI there is.
  const byPull = those(onPull, 'runs');
  const expected = byPull.length > 0 ? byPull : those(onPush, 'runs');
  const leftOut = new Set([...those(onPull, 'filtered out'), ...those(onPush, 'filtered out')]);

  const haveRun = expected.every((file) => checks.some(({ workflow }) => workflow === file));
  return {
    workflows: haveRun ? expected : await withoutDisabled(github, expected),
    filteredOut: [...leftOut].filter((file) => !expected.includes(file)),
    deployments: deploymentsAfterMerge(all, base.branch, (filters) => mayCover(filters, change)),
  };
}

function verdictOnPull(filters: Filters | undefined, base: string, change: Change): Verdict {
  const onEveryCommit = ['opened', 'synchronize'].every(
    (type) => filters?.types?.includes(type) ?? true,
  );
  if (!filters || !onEveryCommit) return undefined;
  if (!coversBranch(filters, base) || !mayCover(filters, change)) return 'filtered out';

  const isCovered = change.paths.some((path) => coversPath(filters, path));
  return isCovered || !filtersPaths(filters) ? 'runs' : undefined;
}

/** Its filter sees only the files of the latest push, which may be any of the pull request's. */
function verdictOnPush(filters: Filters | undefined, branch: string, change: Change): Verdict {
  if (!filters || !coversBranch(filters, branch)) return undefined;
  if (!mayCover(filters, change)) return 'filtered out';

  const isCovered = change.whole && change.paths.every((path) => coversPath(filters, path));
  return isCovered || !filtersPaths(filters) ? 'runs' : undefined;
}

function mayCover(filters: Filters, { paths, whole }: Change): boolean {
  return !filtersPaths(filters) || !whole || paths.some((path) => coversPath(filters, path));
}

/** The query has the first files. Only REST tells where a file was before it moved. */
async function changeOf(
  { octokit, repo }: GitHub,
  number: number,
  { changedFiles, files }: FilesNode,
  workflows: Workflow[],
): Promise<Change> {
  const first = files?.nodes ?? [];
  const paths = first.map(({ path }) => path);
  const whole = paths.length === changedFiles && first.every((one) => one.changeType !== 'RENAMED');

  const matters = workflows.some(({ on }) => Object.values(on).some(filtersPaths));
  if (whole || !matters || changedFiles > FILES_COMPARED) return { paths, whole };

  const query = { ...repo, ...FULL_PAGE, pull_number: number };
  const listed = await tolerating(
    [406, 422],
    octokit.paginate(octokit.rest.pulls.listFiles, query),
  );
  if (!listed) return { paths, whole };

  const names = listed.flatMap(({ filename, previous_filename }) => [filename, previous_filename]);
  return { paths: names.filter((name) => name !== undefined), whole: true };
}

async function withoutDisabled(github: GitHub, files: string[]): Promise<string[]> {
  const { octokit, repo, known } = github;

  if (!known.workflows || known.workflows.until < Date.now()) {
    const query = { ...repo, ...FULL_PAGE };
    const workflows = await octokit.paginate(octokit.rest.actions.listRepoWorkflows, query);

    const disabled = workflows.filter(({ state }) => state !== 'active').map(({ path }) => path);
    known.workflows = { disabled, until: Date.now() + STATES_LIFETIME_MS };
  }

  const { disabled } = known.workflows;
  return files.filter((file) => !disabled.some((path) => path.endsWith(`/${file}`)));
}
