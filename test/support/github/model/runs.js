import { parseDocument } from 'yaml';
import { found, HttpError } from '../errors.js';

export const WORKFLOWS = '.github/workflows';

const RERUN_WINDOW_MS = 30 * 24 * 3_600_000;
const MOST_RERUNS = 50;
const NOT_RETRIABLE = 'This workflow run cannot be retried';

export const findRun = (repository, id) =>
  found(repository.runs.find((run) => run.id === Number(id)));

export function workflowFiles(repository) {
  const entries = repository.bare.list(`refs/heads/${repository.defaultBranch}`, WORKFLOWS) ?? [];
  return entries.map(({ name }) => name).filter((name) => /\.ya?ml$/.test(name));
}

export function readWorkflow(repository, file, ref = `refs/heads/${repository.defaultBranch}`) {
  const text = repository.bare.read(ref, `${WORKFLOWS}/${file}`)?.toString();
  if (text === undefined) return undefined;

  // GitHub lists a file that it cannot read, with no name and no trigger.
  const document = parseDocument(text);
  return (document.errors.length === 0 && document.toJS()) || {};
}

export function createRun(repository, options = {}) {
  const { site, bare } = repository;
  const { workflow = 'shipper.yml', ref = repository.defaultBranch, jobs = {}, ...rest } = options;
  const { conclusion, ...fields } = rest;
  const headSha = bare.tip(ref) ?? ref;
  const onBranch = repository.issues.find((pull) => pull.headSha === ref)?.head;

  const run = {
    id: site.nextId(),
    suiteId: site.nextId(),
    number: repository.runs.length + 1,
    workflow,
    name: readWorkflow(repository, workflow, headSha)?.name ?? `${WORKFLOWS}/${workflow}`,
    event: 'workflow_dispatch',
    actor: 'maintainer',
    inputs: {},
    headSha,
    headBranch: ref === headSha ? (onBranch ?? repository.defaultBranch) : ref,
    createdAt: site.timestamp(),
    ...newAttempt(site, 1),
    earlierAttempts: [],
    ignores: [],
    cancels: [],
    ...fields,
  };
  repository.runs.push(run);

  for (const [name, state] of Object.entries(jobs)) setJob(repository, run, name, state);
  if (conclusion || fields.status === 'completed') finishRun(repository, run, conclusion);
  return run;
}

export function setJob(repository, run, name, state = {}) {
  const { site } = repository;
  const now = site.timestamp();

  let job = run.jobs.find((other) => other.name === name);
  if (!job) {
    job = { id: site.nextId(), name, createdAt: now, conclusion: null, steps: [], log: '' };
    run.jobs.push(job);
  }

  const status = state.status ?? (state.conclusion ? 'completed' : (job.status ?? 'in_progress'));
  const neverRan =
    state.conclusion === 'skipped' || (job.status === 'queued' && state.conclusion === 'cancelled');

  if (status === 'in_progress' || (status === 'completed' && !neverRan)) job.started ??= true;
  Object.assign(job, state, { status });

  if (job.started) job.startedAt ??= now;
  if (job.started && run.status === 'queued') run.status = 'in_progress';
  if (status === 'completed') {
    job.conclusion ??= 'success';
    job.completedAt ??= now;
  }

  run.updatedAt = now;
  return job;
}

export function finishRun(repository, run, conclusion = 'success') {
  for (const job of run.jobs.filter(({ status }) => status !== 'completed')) {
    const skipped = !job.started && conclusion !== 'cancelled';
    setJob(repository, run, job.name, { conclusion: skipped ? 'skipped' : conclusion });
  }

  const updatedAt = repository.site.timestamp();
  return Object.assign(run, { status: 'completed', conclusion, updatedAt });
}

export function rerun(repository, run) {
  if (run.status !== 'completed') throw new Error('Only a run that has ended can be run again.');

  run.earlierAttempts.push({ ...run });
  return Object.assign(run, newAttempt(repository.site, run.attempt + 1));
}

/** The new attempt keeps the jobs that passed, and queues the others. */
export function rerunFailedJobs(repository, run) {
  const { jobs, conclusion } = run;

  refuseRerun(repository, run);
  if (conclusion === 'success' || jobs.length === 0) throw new HttpError(403, NOT_RETRIABLE);

  rerun(repository, run);
  for (const job of jobs) {
    const state = job.conclusion === 'success' ? { conclusion: 'success' } : { status: 'queued' };
    setJob(repository, run, job.name, state);
  }
}

export function rerunAllJobs(repository, run) {
  const { jobs } = run;

  refuseRerun(repository, run);
  rerun(repository, run);
  for (const { name } of jobs) setJob(repository, run, name, { status: 'queued' });
}

function refuseRerun(repository, { status, conclusion, createdAt, attempt, workflow }) {
  if (status !== 'completed') throw new HttpError(403, 'This workflow is already running');
  if (repository.site.now() - Date.parse(createdAt) > RERUN_WINDOW_MS) {
    throw new HttpError(
      403,
      'Unable to retry this workflow run because it was created over a month ago',
    );
  }

  const isDisabled = workflow in repository.settings.disabledWorkflows;
  if (conclusion === 'startup_failure' || attempt > MOST_RERUNS || isDisabled) {
    throw new HttpError(403, NOT_RETRIABLE);
  }
}

export function cancelRun(repository, run, kind) {
  if (run.status === 'completed') {
    throw new HttpError(409, 'Cannot cancel a workflow run that is completed.');
  }

  run.cancels.push(kind);
  if (run.ignores.includes(kind)) return;

  if (repository.listeners.cancel.length === 0) finishRun(repository, run, 'cancelled');
  repository.announce('cancel', run, { force: kind === 'force-cancel' });
}

function newAttempt(site, attempt) {
  const now = site.timestamp();
  return { attempt, status: 'queued', conclusion: null, jobs: [], startedAt: now, updatedAt: now };
}
