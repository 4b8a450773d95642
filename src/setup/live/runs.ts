// Looks at a trial's runs, and waits for them.

import { setTimeout as sleep } from 'node:timers/promises';
import { FULL_PAGE, type GitHub } from '../../github/http/client.js';
import { unlessGone } from '../../github/http/failure.js';
import { hasCode } from '../../worker/error-code.js';
import type { Project } from '../project.js';

export async function isOver({ octokit, repo }: GitHub, runId: number): Promise<boolean> {
  const run = await unlessGone(octokit.rest.actions.getWorkflowRun({ ...repo, run_id: runId }));
  return !run || run.data.status === 'completed';
}

export async function jobsOf({ octokit, repo }: GitHub, runId: number) {
  const query = { ...repo, ...FULL_PAGE, run_id: runId };
  return (await unlessGone(octokit.rest.actions.listJobsForWorkflowRun(query)))?.data.jobs ?? [];
}

interface Waiter {
  project: Project;
  interrupt?: AbortSignal;
}

/** The first answer of `look`. Undefined if there is none after that many pauses, or an interrupt. */
export async function poll<Answer>(
  { project, interrupt }: Waiter,
  pauses: number,
  look: () => Promise<Answer | undefined>,
): Promise<Answer | undefined> {
  for (let paused = 0; !interrupt?.aborted; paused++) {
    const answer = await look();
    if (answer !== undefined || paused >= pauses) return answer;

    await sleep(project.settings.pollSeconds * 1000, undefined, { signal: interrupt }).catch(
      (error: unknown) => {
        if (!hasCode(error, 'ABORT_ERR')) throw error;
      },
    );
  }
  return undefined;
}

/** How many pauses of `poll` last that long. */
export function pausesIn({ project }: Waiter, seconds: number): number {
  return Math.ceil(seconds / project.settings.pollSeconds);
}
