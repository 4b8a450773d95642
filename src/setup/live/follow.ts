// Starts a trial from the terminal, waits for it, and reads what its jobs found.

import { REPEATABLE, type GitHub } from '../../github/http/client.js';
import { dispatchForRun } from '../../github/actions/dispatch.js';
import { tolerating } from '../../github/http/failure.js';
import { logTail } from '../../github/actions/job-log.js';
import { failure, problem, unchecked, type Finding, type Verdict } from '../doctor/finding.js';
import { withInterrupt } from '../interrupt.js';
import { connectTo, type Project } from '../project.js';
import { cleanUp } from './clean-up.js';
import { findingsIn } from './job-log.js';
import { isOver, jobsOf, pausesIn, poll } from './runs.js';
import { commandFor, type TrialRequest } from './trial.js';

/** How long a run may have no job at work. */
const IDLE_MINUTES = 10;

/** A log appears a moment after its job has ended. */
const LOG_POLLS = 6;

interface Followed {
  project: Project & { remote: string };
  github: GitHub;
  runId: number;
  url: string;
  progress?: (line: string) => void;
}

type Job = Awaited<ReturnType<typeof jobsOf>>[number];

export async function runTrial(
  project: Followed['project'],
  { progress, ...request }: TrialRequest & Pick<Followed, 'progress'>,
): Promise<Finding[]> {
  const github = await connectTo(project);
  const defaultBranch = async () =>
    (await github.octokit.rest.repos.get(github.repo)).data.default_branch;

  return withInterrupt(async (interrupt) => {
    const inputs = { command: commandFor(request) };
    const started = await dispatchForRun(github, { ...project.settings, defaultBranch }, inputs);
    const run = { project, github, progress, ...started };
    progress?.(`Started the trial, which takes a few minutes: ${run.url}`);

    const findings = await follow(run, interrupt).catch((error: unknown) => [
      { check: 'trial', ...failure(error, 'problem') },
    ]);

    // The run does this itself, unless it was killed or its token may not.
    const cleaned = await cleanUp(run);
    if (cleaned) findings.push({ check: 'clean-up', ...cleaned });

    return findings.map((finding) => ({ ...finding, run: run.url }));
  });
}

async function follow(run: Followed, interrupt: AbortSignal): Promise<Finding[]> {
  if (await waitForEnd(run, interrupt)) return readFindings(run);

  run.progress?.('Cancelling the trial. It cleans up by itself, so another Ctrl-C is safe.');
  const { octokit, repo } = run.github;
  const query = { ...repo, ...REPEATABLE, run_id: run.runId };
  await tolerating([404, 409], octokit.rest.actions.cancelWorkflowRun(query));

  const verdict = interrupt.aborted
    ? problem('The trial was interrupted.', 'Run `shipper doctor --live` again.')
    : problem(
        `No runner took the trial's next job within ${IDLE_MINUTES} minutes.`,
        'Check that Actions has minutes left, and that SHIPPER_RUNNER and SHIPPER_CONTROL_RUNNER name runners that are online.',
      );

  await waitForEnd(run);
  return [{ check: 'trial', ...verdict }];
}

async function waitForEnd(run: Followed, interrupt?: AbortSignal): Promise<boolean> {
  const { github, runId, progress } = run;
  const seen = new Set<number>();
  let idlePauses = 0;

  const hasEnded = await poll({ ...run, interrupt }, Infinity, async () => {
    if (await isOver(github, runId)) return true;

    const job = (await jobsOf(github, runId)).find(({ status }) => status === 'in_progress');
    if (job && !seen.has(job.id)) progress?.(`The job \`${job.name}\` is running.`);
    if (job) seen.add(job.id);

    idlePauses = job ? 0 : idlePauses + 1;
    return idlePauses > pausesIn(run, IDLE_MINUTES * 60) ? false : undefined;
  });
  return hasEnded ?? false;
}

async function readFindings(run: Followed): Promise<Finding[]> {
  const jobs = (await jobsOf(run.github, run.runId))
    .filter(({ conclusion }) => conclusion !== 'skipped')
    .toSorted((a, b) => a.id - b.id);

  if (jobs.length === 0) {
    const fix = 'If SHIPPER_PAUSED is set, run `gh variable delete SHIPPER_PAUSED`. Otherwise';
    return [{ check: 'trial', ...problem('GitHub ran no job.', `${fix} look at ${run.url}`) }];
  }

  const findings = (await Promise.all(jobs.map((job) => findingsOf(run, job)))).flat();
  const isWhole =
    jobs.some(({ name }) => name.endsWith('settle')) &&
    findings.every(({ check }) => check !== 'the rest');
  if (isWhole || findings.some(({ status }) => status === 'problem')) return findings;

  const cutShort = problem('The trial did not run to its end.', `Look at ${run.url}`);
  return [...findings, { check: 'trial', ...cutShort }];
}

async function findingsOf(run: Followed, job: Job): Promise<Finding[]> {
  const log = await poll(run, LOG_POLLS, () => tolerating([404, 410], logTail(run.github, job.id)));
  return findingsIn(log ?? '') ?? [{ check: 'trial', ...withoutFindings(run, job) }];
}

function withoutFindings(run: Followed, job: Job): Verdict {
  if (job.conclusion === 'success') {
    return unchecked(
      `The job \`${job.name}\` passed, but its log does not show what it found.`,
      `Read the summary at ${run.url}`,
    );
  }

  const step = job.steps?.find(({ conclusion }) => conclusion === 'failure');
  return problem(
    `The job \`${job.name}\` ended as ${job.conclusion ?? 'unknown'}${step ? `, in the step "${step.name}"` : ''}.`,
    `Read its log at ${job.html_url ?? run.url}`,
  );
}
