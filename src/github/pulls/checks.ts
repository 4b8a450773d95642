// One list from the three places where GitHub keeps a commit's CI: check runs, commit statuses and
// workflow runs.

import type { Check } from '../../core/ports/snapshot.js';
import type { GitHub } from '../http/client.js';
import {
  allOf,
  inRepository,
  query,
  quote,
  select,
  type List,
  type Page,
  type Path,
} from '../graphql/query.js';

interface Progress {
  status: string;
  conclusion: string | null;
}

interface SuiteNode extends Progress {
  databaseId: number;
  workflowRun: {
    databaseId: number;
    event: string;
    url: string;
    updatedAt: string;
    workflow: { name: string; resourcePath: string };
  } | null;
}

interface JobNode extends Progress {
  __typename: 'CheckRun';
  databaseId: number;
  name: string;
  url: string;
  title: string | null;
  summary: string | null;
  isRequired?: boolean;
  checkSuite: { databaseId: number; app: { slug: string } | null };
}

interface StatusNode {
  __typename: 'StatusContext';
  context: string;
  state: string;
  targetUrl: string | null;
  description: string | null;
  isRequired?: boolean;
}

export interface CommitNode {
  oid: string;
  parents: { nodes: { oid: string }[] };
  statusCheckRollup: { contexts: Page<JobNode | StatusNode> } | null;
  checkSuites: Page<SuiteNode> | null;
}

interface Run extends Progress {
  id: number;
  suite: number;
  name: string;
  file: string;
  event: string;
  url: string;
  updatedAt: string;
}

export const OWN_WORKFLOW = /^shipper(-sweep|-daily|-wake)?\.ya?ml$/;

/** A word that is not here counts as pending or failed, so a new one is never read as green. */
const STATES: Partial<Record<string, Check['state']>> = {
  success: 'passed',
  neutral: 'skipped',
  skipped: 'skipped',
  action_required: 'unapproved',
  waiting: 'unapproved',
};

const SUITES: List = {
  field: 'checkSuites',
  items: `databaseId status conclusion
    workflowRun { databaseId event url updatedAt workflow { name resourcePath } }`,
};

/** A check is required only of a pull request. */
function contexts(pull?: number): List {
  const isRequired = pull ? `isRequired(pullRequestNumber: ${pull})` : '';
  const items = `__typename
    ... on CheckRun {
      databaseId name status conclusion url title summary ${isRequired}
      checkSuite { databaseId app { slug } }
    }
    ... on StatusContext { context state targetUrl description ${isRequired} }`;
  return { field: 'contexts', items };
}

export function selectCommit(pull?: number): string {
  return `oid parents(first: 3) { nodes { oid } }
    statusCheckRollup { ${select(contexts(pull))} }
    ${select(SUITES)}`;
}

export async function readCommit(github: GitHub, oid: string, pull?: number) {
  const { repository } = await query<{ repository: { object: CommitNode | null } }>(
    github,
    `query Head { ${inCommit(github, oid)(selectCommit(pull))} }`,
  );
  return repository.object;
}

function inCommit(github: GitHub, oid: string): Path {
  return (selection) =>
    inRepository(github, `object(oid: ${quote(oid)}) { ... on Commit { ${selection} } }`);
}

/** Without `pull`, the commit is the base's, where only what its push has started is its CI. */
export async function checksOf(
  github: GitHub,
  commit: CommitNode,
  pull?: number,
): Promise<Check[]> {
  const path = inCommit(github, commit.oid);
  const inRollup: Path = (selection) => path(`statusCheckRollup { ${selection} }`);

  const listed = await allOf(github, inRollup, contexts(pull), commit.statusCheckRollup?.contexts);
  const runs = (await allOf(github, path, SUITES, commit.checkSuites)).flatMap(runOf);

  const jobs = listed.filter((node) => node.__typename === 'CheckRun');
  const statuses = listed.filter((node) => node.__typename === 'StatusContext');
  const checks = [...fromJobsAndRuns(jobs, runs), ...statuses.map(fromStatus)];

  const others = pull ? [] : runs.filter(({ event }) => event !== 'push');
  return checks.filter(({ run }) => !others.some(({ id }) => id === run));
}

function runOf({ databaseId: suite, status, conclusion, workflowRun }: SuiteNode): Run[] {
  if (!workflowRun) return [];

  const { databaseId: id, event, url, updatedAt, workflow } = workflowRun;
  const file = workflow.resourcePath.replace(/^.*\//, '');
  return [{ id, suite, name: workflow.name, file, event, url, updatedAt, status, conclusion }];
}

function fromJobsAndRuns(nodes: JobNode[], runs: Run[]): Check[] {
  const counted = runs.filter((run) => !OWN_WORKFLOW.test(run.file) && !isReplaced(run, runs));

  // A later run drops the earlier one's jobs, except that a rule is met by the latest of its name.
  const jobs = latestJobs(nodes, runs)
    .filter(({ job, run }) => !run || counted.includes(run) || job.isRequired)
    .map(({ job, run }) => ({ run, check: fromJob(job, run, runs) }));

  const fromRuns = counted.flatMap((run) => {
    const own = jobs.filter((job) => job.run === run).map(({ check }) => check);
    return unlessShownByJobs(run, own, runs);
  });
  const checks = [...jobs.map(({ check }) => check), ...fromRuns];

  return checks.map((check) => {
    const run = check.state === 'failed' && runs.find(({ id }) => id === check.run);
    return run ? { ...check, attempt: attemptOf(run, checks) } : check;
  });
}

/** Each attempt gives new ids to the jobs that it runs. One that has no job is known by its time. */
function attemptOf({ id, updatedAt }: Run, checks: Check[]): string {
  const failed = checks.filter(({ run, state }) => run === id && state === 'failed');
  const jobs = failed.flatMap(({ job }) => job ?? []);

  return `${id}/${jobs.length > 0 ? Math.min(...jobs) : updatedAt}`;
}

/** GitHub lists every time that a check ran, in no order. A run that was skipped undoes nothing. */
function latestJobs(nodes: JobNode[], runs: Run[]) {
  const latest = new Map<string, { job: JobNode; run?: Run }>();

  for (const job of nodes.toSorted((a, b) => a.databaseId - b.databaseId)) {
    const run = runs.find(({ suite }) => suite === job.checkSuite.databaseId);
    // A private App does not show its name, but has one suite on a commit.
    const app = job.checkSuite.app?.slug ?? job.checkSuite.databaseId;
    const key = JSON.stringify([app, run?.file, run?.event, job.name]);
    if (run?.conclusion !== 'SKIPPED' || !latest.has(key)) latest.set(key, { job, run });
  }
  return [...latest.values()];
}

/** A workflow can run twice on one commit, as when a pull request is reopened. */
function isReplaced(run: Run, runs: Run[]): boolean {
  return runs.some(
    (other) =>
      other.id > run.id &&
      other.file === run.file &&
      other.event === run.event &&
      other.conclusion !== 'SKIPPED',
  );
}

/** A run may wait for approval, have jobs still to create, or fail before it has any. */
function unlessShownByJobs(run: Run, jobs: Check[], runs: Run[]): Check[] {
  const { name, url } = run;
  const check = { name, ...verdictIn(run, run, runs), required: false, url, wholeRun: true };

  const isGood = check.state === 'passed' || check.state === 'skipped';
  const isShown = isGood ? jobs.length > 0 : jobs.some((job) => job.state === check.state);
  return isShown ? [] : [check];
}

function fromJob(job: JobNode, run: Run | undefined, runs: Run[]): Check {
  return {
    name: job.name,
    ...verdictIn(job, run, runs),
    required: job.isRequired ?? false,
    url: job.url,
    summary: [job.title, job.summary].filter(Boolean).join('\n'),
    job: job.checkSuite.app?.slug === 'github-actions' ? job.databaseId : undefined,
  };
}

/** The run tells whether a job was cancelled: one failure in a matrix also cancels its siblings. */
function verdictIn(progress: Progress, run: Run | undefined, runs: Run[]) {
  const verdict = { ...verdictOf(progress), workflow: run?.file, run: run?.id };
  if (verdict.state !== 'failed' || (run ?? progress).conclusion !== 'CANCELLED') return verdict;

  const twinPassed = runs.some((twin) => twin.file === run?.file && twin.conclusion === 'SUCCESS');
  return { ...verdict, cancelled: { twinPassed } };
}

function fromStatus({ context, state, targetUrl, description, isRequired }: StatusNode): Check {
  const status = state === 'PENDING' || state === 'EXPECTED' ? state : 'COMPLETED';

  return {
    name: context,
    ...verdictOf({ status, conclusion: state }),
    required: isRequired ?? false,
    url: targetUrl ?? undefined,
    summary: description ?? undefined,
  };
}

function verdictOf({ status, conclusion }: Progress) {
  const isOver = status === 'COMPLETED';
  const result = ((isOver ? conclusion : status) ?? 'unknown').toLowerCase();

  return { result, state: STATES[result] ?? (isOver ? 'failed' : 'pending') };
}
