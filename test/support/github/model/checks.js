const PASSING = ['success', 'neutral', 'skipped'];

export function setCheck(repository, sha, name, state = {}) {
  const { site } = repository;
  const { app = 'external-ci', status = 'completed', summary } = state;
  const completed = status === 'completed';

  const same = (check) => check.sha === sha && check.name === name && check.app === app;
  const check = {
    id: site.nextId(),
    suiteId: repository.idOf('suite', app, sha),
    sha,
    name,
    app,
    status,
    summary,
    conclusion: completed ? (state.conclusion ?? 'success') : null,
    startedAt: site.timestamp(),
    completedAt: completed ? site.timestamp() : null,
  };

  repository.formerChecks.push(...repository.checks.filter(same));
  repository.checks = [...repository.checks.filter((other) => !same(other)), check];
  return check;
}

export function setStatus(repository, sha, context, state, { description, url } = {}) {
  const { site } = repository;
  const status = {
    id: site.nextId(),
    sha,
    context,
    state,
    description,
    target_url: url,
    at: site.timestamp(),
  };
  const others = repository.statuses.filter((old) => old.sha !== sha || old.context !== context);

  repository.statuses = [...others, status];
  return status;
}

/** Other apps' check runs, and the jobs of Actions, which are check runs with the same id. */
export function checksOf(repository, sha) {
  const jobs = runsOf(repository, sha).flatMap(jobsAsChecks);
  return [...repository.checks.filter((check) => check.sha === sha), ...jobs];
}

/** The earlier runs of checks that have run again in the same suite. */
export function supersededChecks(repository, sha) {
  const jobs = runsOf(repository, sha).flatMap((run) =>
    run.earlierAttempts
      .flatMap(jobsAsChecks)
      .filter(({ name }) => run.jobs.some((job) => job.name === name)),
  );
  return [...repository.formerChecks.filter((check) => check.sha === sha), ...jobs];
}

/** A pull request does not show the jobs of a run that was dispatched on its branch. */
export const countsForMerging = ({ run }) => run?.event !== 'workflow_dispatch';

export function suitesOf(repository, sha) {
  const external = repository.checks.filter((check) => check.sha === sha);

  const ofApps = [...new Set(external.map(({ app }) => app))].map((app) => {
    const checks = external.filter((check) => check.app === app);
    const done = checks.every(({ status }) => status === 'completed');
    const failed = checks.find(({ conclusion }) => !PASSING.includes(conclusion));

    return {
      id: checks[0].suiteId,
      sha,
      app,
      count: checks.length,
      status: done ? 'completed' : 'in_progress',
      conclusion: done ? (failed?.conclusion ?? 'success') : null,
      createdAt: checks[0].startedAt,
    };
  });

  const ofRuns = runsOf(repository, sha).map((run) => ({
    ...run,
    id: run.suiteId,
    sha,
    app: 'github-actions',
    count: run.jobs.length,
  }));
  return [...ofApps, ...ofRuns];
}

export const statusesOf = (repository, sha) =>
  repository.statuses.filter((status) => status.sha === sha);

/** The latest result under each name, as branch protection sees it. */
export function resultsOf(repository, sha) {
  const results = new Map();
  const checks = checksOf(repository, sha).filter(countsForMerging);

  for (const { name, status, conclusion } of checks.sort((one, other) => one.id - other.id)) {
    const ended = PASSING.includes(conclusion) ? 'passing' : 'failing';
    results.set(name, status === 'completed' ? ended : 'in progress');
  }

  // Where a check and a status share a name, both must pass.
  for (const { context, state } of statusesOf(repository, sha)) {
    if (state === 'success' && results.has(context)) continue;
    results.set(context, { success: 'passing', pending: 'pending' }[state] ?? 'failing');
  }
  return results;
}

const jobsAsChecks = (run) =>
  run.jobs.map((job) => ({
    ...job,
    sha: run.headSha,
    run,
    app: 'github-actions',
    suiteId: run.suiteId,
  }));

const runsOf = (repository, sha) => repository.runs.filter((run) => run.headSha === sha);
