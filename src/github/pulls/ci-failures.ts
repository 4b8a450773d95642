// Failed CI: what the agent is told about it, and running it again.

import { stripVTControlCharacters } from 'node:util';
import type { Check } from '../../core/ports/snapshot.js';
import { Refusal } from '../../core/refusal.js';
import { code } from '../../text/markdown.js';
import { logTail } from '../actions/job-log.js';
import { REPEATABLE, type GitHub } from '../http/client.js';
import { rejectionOf } from '../http/failure.js';

const CHECKS_NAMED = 30;
const CHECKS_DETAILED = 5;
const DETAIL_CHARACTERS = 6000;

/** It goes into the record, so it is kept small. */
export async function failureReport(github: GitHub, failed: Check[]): Promise<string> {
  // One failure in a matrix cancels its siblings, whose logs say nothing.
  const isCancelled = (check: Check) => Number(check.result === 'cancelled');
  const ordered = failed.toSorted((a, b) => isCancelled(a) - isCancelled(b));

  const sections = ordered.slice(0, CHECKS_NAMED).map(async (check, index) => {
    const heading = `Check "${check.name}" ended as ${check.result}. ${check.url ?? ''}`.trim();
    const detail = index < CHECKS_DETAILED ? await detailOf(github, check) : '';
    return detail ? `${heading}\n\n${detail.replace(/^/gm, '    ')}` : heading;
  });

  return (await Promise.all(sections)).join('\n\n');
}

async function detailOf(github: GitHub, { job, summary }: Check): Promise<string> {
  const fallback = summary?.slice(0, DETAIL_CHARACTERS) ?? '';
  if (job === undefined) return fallback;

  try {
    return usefulPart(await logTail(github, job));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;

    // The failure is worth reporting even if its log has expired or is out of reach.
    return `${fallback}\nIts log could not be fetched.`.trim();
  }
}

/** What leads up to the last error. The rest of a job's log is its clean-up. */
function usefulPart(log: string): string {
  const lines = stripVTControlCharacters(log)
    .split(/\r?\n/)
    .map((line) => line.replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/, ''));

  const lastError = lines.findLastIndex((line) => line.startsWith('##[error]'));
  const upToError = lastError === -1 ? lines : lines.slice(0, lastError + 1);

  return upToError.join('\n').trim().slice(-DETAIL_CHARACTERS);
}

export async function rerunCi(github: GitHub, failed: Check[]): Promise<void> {
  for (const run of new Set(failed.flatMap((check) => check.run ?? []))) await rerun(github, run);

  const other = failed.find(({ run }) => run === undefined);
  if (!other) return;

  throw new Refusal(
    'pull_refused',
    `Shipper cannot run ${code(other.name)} again, because that check is not from GitHub Actions. ` +
      "Start it again from the pull request's checks.",
  );
}

async function rerun({ octokit, repo }: GitHub, run_id: number): Promise<void> {
  try {
    await octokit.rest.actions.reRunWorkflowFailedJobs({ ...repo, ...REPEATABLE, run_id });
  } catch (error) {
    const rejection = rejectionOf(error);
    if (!rejection || rejection.status === 401) throw error;
    if (/already running/i.test(rejection.reason)) return;

    const fix = /not accessible|admin rights/i.test(rejection.reason)
      ? 'Give Shipper\'s token the permission `actions: write`, or press "Re-run failed jobs" on the run.'
      : 'Push a commit, or close and reopen the pull request, to start a new run.';
    const message = `CI did not run again, because GitHub says "${rejection.reason}". ${fix}`;
    throw new Refusal('pull_refused', message, { cause: error });
  }
}
