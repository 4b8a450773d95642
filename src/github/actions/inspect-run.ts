// What a workflow run's jobs prove about the worker in it.

import type { Inspection, Place } from '../../core/runs/holder.js';
import { FULL_PAGE, type GitHub } from '../http/client.js';
import { unlessGone } from '../http/failure.js';

type Attempt = Extract<Place, { runner: 'actions' }>;
type Actions = GitHub['octokit']['rest']['actions'];
type Job = Awaited<ReturnType<Actions['getJobForWorkflowRun']>>['data'];

export async function inspectRun(github: GitHub, place: Attempt): Promise<Inspection> {
  const { octokit, repo } = github;
  const { actions } = octokit.rest;
  const query = { ...repo, run_id: place.runId };
  const name = `run ${place.runId}`;

  // The run comes first: if it is over by then, the list of its jobs is final.
  const run = await unlessGone(actions.getWorkflowRun(query));
  if (!run) {
    const evidence = `GitHub no longer has ${name}, so nothing shows how its worker ended.`;
    return { state: 'ended', proven: false, settling: false, evidence };
  }

  const isRerun = (run.data.run_attempt ?? 1) > place.attempt;
  const isOver = isRerun || run.data.status === 'completed';
  const { jobs, work } = await jobsOf(github, place);

  if (!isOver && work?.status !== 'completed') {
    const status = work?.status.replace('_', ' ') ?? 'not queued yet';
    return { state: 'alive', supervised: true, evidence: `The work job of ${name} is ${status}.` };
  }

  const proof = work ? proofFrom(work, name) : proofWithoutWork(jobs, name);
  return { state: 'ended', settling: !isOver, ...proof };
}

export async function jobsOf({ octokit, repo }: GitHub, { runId, attempt }: Attempt) {
  const query = { ...repo, ...FULL_PAGE, run_id: runId, attempt_number: attempt };
  const jobs = await octokit.paginate(octokit.rest.actions.listJobsForWorkflowRunAttempt, query);

  return { jobs, work: jobs.find((job) => nameOf(job) === 'work') };
}

function proofFrom(work: Job, run: string) {
  const ended = `The work job of ${run} ended (${work.conclusion ?? 'with its run'})`;
  const steps = work.steps ?? [];
  const step = steps.find(({ name }) => name === 'Work');

  if (work.conclusion === 'skipped' || (!work.runner_name && steps.length === 0)) {
    return { proven: true, evidence: `${ended} and never started.` };
  }
  if (step && (step.conclusion === 'skipped' || (!step.started_at && !step.conclusion))) {
    return { proven: true, evidence: `${ended} before the agent's step started.` };
  }
  if (isHosted(work)) {
    return { proven: true, evidence: `${ended} on a GitHub-hosted runner, which GitHub destroys.` };
  }

  const runner = work.runner_name ?? 'with no name';
  const evidence = `${ended} on the runner ${runner}, which may be self-hosted, so its processes may still be running.`;
  return { proven: false, evidence };
}

/** Labels do not tell: a self-hosted runner can go by any. A larger runner has a group of its own. */
function isHosted({ runner_group_name, labels, steps = [] }: Job): boolean {
  if (labels.includes('self-hosted')) return false;

  return (
    runner_group_name === 'GitHub Actions' ||
    steps.some(({ name, conclusion }) => name === 'Hosted runner' && conclusion === 'success')
  );
}

function proofWithoutWork(jobs: Job[], run: string) {
  const unknownJob = jobs.find((job) => !['claim', 'settle'].includes(nameOf(job)));
  if (!unknownJob) return { proven: true, evidence: `The work job of ${run} never started.` };

  const evidence = `No job of ${run} is named \`work\`, and the run has ended. The worker may have run in \`${unknownJob.name}\`.`;
  return { proven: false, evidence };
}

/** A job of a called workflow is listed as `caller / job`. */
function nameOf(job: Job): string {
  return job.name.replace(/^.* \/ /, '');
}
