// One list from the three places where GitHub keeps a commit's CI: check runs, commit statuses and
// workflow runs.

import { FULL_PAGE, type GitHub } from '../client.js';

export interface Check {
  name: string;
  state: 'passed' | 'skipped' | 'failed' | 'pending' | 'unapproved';
  /** GitHub's own word for it, such as `timed_out`. */
  result: string;
  url?: string | null;
  summary?: string | null;
  /** The Actions job that has its log. */
  job?: number;
}

type Rest = GitHub['octokit']['rest'];
type CheckRun = Awaited<ReturnType<Rest['checks']['get']>>['data'];
type WorkflowRun = Awaited<ReturnType<Rest['actions']['getWorkflowRun']>>['data'];

const OWN_WORKFLOW = /(^|\/)shipper(-sweep|-wake)?\.ya?ml(@|$)/;

/** A word that is not here counts as pending or failed, so a new one is never read as green. */
const STATES: Partial<Record<string, Check['state']>> = {
  success: 'passed',
  neutral: 'skipped',
  skipped: 'skipped',
  action_required: 'unapproved',
  waiting: 'unapproved',
};

export async function readChecks(github: GitHub, sha: string): Promise<Check[]> {
  const { octokit, repo } = github;
  const { actions, checks } = octokit.rest;
  const query = { ...repo, ...FULL_PAGE };

  const [checkRuns, statuses] = await Promise.all([
    octokit.paginate(checks.listForRef, { ...query, ref: sha }),
    readStatuses(github, sha),
  ]);
  // Read last, so that the run of every check above is in it.
  const runs = await octokit.paginate(actions.listWorkflowRunsForRepo, { ...query, head_sha: sha });

  const counted = runs.filter((run) => !OWN_WORKFLOW.test(run.path) && !isReplaced(run, runs));
  const ignored = runs.filter((run) => !counted.includes(run));
  const isIn = (run: WorkflowRun, check: CheckRun) =>
    check.check_suite !== null && check.check_suite.id === run.check_suite_id;

  const jobs = checkRuns.filter((check) => !ignored.some((run) => isIn(run, check)));
  const fromRuns = counted.flatMap((run) => {
    const own = jobs.filter((check) => isIn(run, check));
    return unlessShownByJobs(run, own.map(fromCheckRun));
  });

  return [...jobs.map(fromCheckRun), ...statuses, ...fromRuns];
}

/** A workflow can run twice on one commit, as when a pull request is reopened. */
function isReplaced(run: WorkflowRun, runs: WorkflowRun[]): boolean {
  return runs.some(
    (other) =>
      other.id > run.id &&
      other.path === run.path &&
      other.event === run.event &&
      other.conclusion !== 'skipped',
  );
}

/** A run may wait for approval, have jobs still to create, or fail before it has any. */
function unlessShownByJobs(run: WorkflowRun, jobs: Check[]): Check[] {
  const check = { name: run.name ?? run.path, url: run.html_url, ...verdictOf(run) };
  const isGood = check.state === 'passed' || check.state === 'skipped';
  const isShown = isGood ? jobs.length > 0 : jobs.some((job) => job.state === check.state);

  return isShown ? [] : [check];
}

function fromCheckRun(check: CheckRun): Check {
  return {
    name: check.name,
    ...verdictOf(check),
    url: check.html_url,
    summary: [check.output.title, check.output.summary].filter(Boolean).join('\n'),
    job: check.app?.slug === 'github-actions' ? check.id : undefined,
  };
}

function verdictOf({ status, conclusion }: Pick<WorkflowRun, 'status' | 'conclusion'>) {
  const isOver = status === 'completed';
  const result = (isOver ? conclusion : status) ?? 'unknown';

  return { result, state: STATES[result] ?? (isOver ? 'failed' : 'pending') };
}

/** Paged by hand: Octokit does not know that this reply holds a list. */
async function readStatuses({ octokit, repo }: GitHub, ref: string): Promise<Check[]> {
  const checks: Check[] = [];

  for (let page = 1; ; page++) {
    const query = { ...repo, ...FULL_PAGE, ref, page };
    const { data } = await octokit.rest.repos.getCombinedStatusForRef(query);

    for (const { context, state, target_url, description } of data.statuses) {
      const status = state === 'pending' ? state : 'completed';
      const verdict = verdictOf({ status, conclusion: state });
      checks.push({ name: context, ...verdict, url: target_url, summary: description });
    }
    if (data.statuses.length === 0 || checks.length >= data.total_count) return checks;
  }
}
