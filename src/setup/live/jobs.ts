// What each of the workflow's jobs does in a trial.

import { tolerating } from '../../github/http/failure.js';
import { gitHubTracker } from '../../github/issues/tracker.js';
import { secretsIn } from '../../worker/secrets.js';
import { problem, unchecked, type Finding } from '../doctor/finding.js';
import { downloadVerdict } from './artifacts.js';
import { probeCi } from './ci.js';
import { cleanUp } from './clean-up.js';
import { grant, Probes } from './probes.js';
import { probePullRequest } from './pull-request.js';
import { probeRefs } from './refs.js';
import { jobsOf } from './runs.js';
import { probeSecondRun } from './second-run.js';
import { probeThread } from './thread.js';
import type { Trial } from './trial.js';
import { waitToBeStopped } from './waiting-job.js';
import { probeWorkJob } from './work-job.js';

const JOBS = { claim, work: probeWorkJob, settle };

const CANCELLED = unchecked('The run was cancelled.', 'Start the trial again.');

export type JobName = keyof typeof JOBS;

export async function runJob(name: JobName, trial: Trial): Promise<Finding[]> {
  if (trial.secondRunOf !== undefined) {
    if (name === 'work') await waitToBeStopped(trial);
    return [];
  }

  const { env, settings } = trial.project;
  const probes = new Probes(trial.interrupt, secretsIn(env, settings.agentEnv));

  await JOBS[name](trial, probes);
  if (trial.interrupt.aborted) probes.add('the rest', CANCELLED);

  return probes.findings;
}

async function claim(trial: Trial, probes: Probes): Promise<void> {
  // A run that is re-run has the same id, and so the same names.
  const earlier = await cleanUp(trial, trial.id);
  if (earlier?.status === 'ok') probes.add('clean-up', earlier);

  await probeRefs(trial, probes);
}

/** It runs even after a cancel, and so is where the trial is cleaned up. */
async function settle(trial: Trial, probes: Probes): Promise<void> {
  try {
    if (await wasCancelled(trial)) probes.add('the rest', CANCELLED);
    else await probeGitHub(trial, probes);
  } finally {
    probes.add('clean-up', (await cleanUp(trial, trial.id)) ?? []);
  }
}

async function wasCancelled({ github, id }: Trial): Promise<boolean> {
  const jobs = await tolerating([403], jobsOf(github, id));
  return !!jobs?.some(
    ({ name, conclusion }) =>
      conclusion === 'cancelled' || (name === 'work' && conclusion === 'skipped'),
  );
}

async function probeGitHub(trial: Trial, probes: Probes): Promise<void> {
  const tracker = gitHubTracker(trial.github);

  const download = async () =>
    (await downloadVerdict(trial, 'work', trial.id)) ??
    problem("No artifact came from the agent's job.", 'Fix what the job `work` reports first.');
  const hasArtifact = await probes.run('download', download, grant('settle', 'actions: write'));

  const pull = await probePullRequest(trial, probes);
  const canRead = await probeThread(trial, probes, tracker, pull);

  if (hasArtifact) await probeSecondRun(trial, probes);
  else probes.skip(['dispatch', 'later run', 'stop'], 'an artifact');

  // Last, which gives CI the most time.
  if (pull && canRead) await probes.run('CI', () => probeCi(trial, tracker, pull));
  else probes.skip(['CI'], pull ? '`GraphQL`' : '`pull request`');
}
