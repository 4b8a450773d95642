// Runs a pull request's failed CI again.

import type { Check } from '../../core/ports/snapshot.js';
import { Refusal } from '../../core/refusal.js';
import { REPEATABLE, type GitHub } from '../http/client.js';
import { rejectionOf } from '../http/failure.js';
import { readPull } from './read.js';

/** It looks first, because whoever was here before may have died just after GitHub took the request. */
export async function rerunCi(github: GitHub, number: number, attempts: string[]): Promise<void> {
  const pull = await readPull(github, number);
  if (pull?.state !== 'open') return;

  for (const attempt of attempts) {
    const run = pull.checks.find((check) => check.attempt === attempt)?.run;
    const checks = pull.checks.filter((check) => check.run === run);

    if (run !== undefined) await rerun(github, run, checks);
  }
}

async function rerun({ octokit, repo }: GitHub, run_id: number, checks: Check[]): Promise<void> {
  const { actions } = octokit.rest;
  const run = { ...repo, ...REPEATABLE, run_id };

  try {
    // A run that was cancelled while it waited has no job, and so none that failed.
    const hasJobs = checks.some(({ wholeRun }) => !wholeRun);
    await (hasJobs ? actions.reRunWorkflowFailedJobs(run) : actions.reRunWorkflow(run));
  } catch (error) {
    const rejection = rejectionOf(error);
    if (!rejection || rejection.status === 401) throw error;

    // It is the next attempt that runs, unless a job of this one still waits for a person.
    const { reason } = rejection;
    const isHeld = checks.some(({ state }) => state === 'unapproved');
    if (/already running/i.test(reason) && !isHeld) return;

    const message = `Shipper could not run CI again, because GitHub says "${reason}". ${fixFor(reason)}`;
    throw new Refusal('pull_refused', message, { cause: error });
  }
}

function fixFor(reason: string): string {
  if (/not accessible|admin rights/i.test(reason)) {
    return 'Press "Re-run failed jobs" on the run, or give Shipper\'s token the permission `actions: write` and use `/shipper retry`.';
  }
  if (/already running/i.test(reason)) {
    return 'Approve or cancel the job that waits in that run, and then use `/shipper retry`.';
  }
  return 'To start a new run, push a commit, or close and reopen the pull request.';
}
