import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import { LONGEST_JOB_MINUTES, OVERHEAD_MINUTES } from '../settings/allowance.js';
import type { Settings } from '../settings/schema.js';
import type { Job } from '../worker/job.js';

const LONGEST_SELF_HOSTED_MINUTES = 5 * 24 * 60;

/** The steps before this one have had some of the time too. */
export function timeLimitOf(checkout: string, settings: Settings): Job['timeLimit'] {
  const limit = limitIn(checkout, settings);
  if (!limit) return undefined;

  const isSelfHosted = process.env.RUNNER_ENVIRONMENT === 'self-hosted';
  const minutes = Math.min(limit, isSelfHosted ? LONGEST_SELF_HOSTED_MINUTES : LONGEST_JOB_MINUTES);
  const spare = Math.min(OVERHEAD_MINUTES, minutes / 6);
  return { minutes, isNear: AbortSignal.timeout(Math.ceil((minutes - spare) * 60_000)) };
}

export function jobMinutes(checkout: string, settings: Settings): number {
  return Math.min(limitIn(checkout, settings) ?? Infinity, LONGEST_JOB_MINUTES);
}

/** How long the work job may run. Only the workflow's file says, and an expression there is unknown. */
function limitIn(checkout: string, { workflow }: Settings): number | undefined {
  const path = join(checkout, '.github/workflows', workflow);
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const limit = parseDocument(text).getIn(['jobs', 'work', 'timeout-minutes']);

  return Number(limit ?? LONGEST_JOB_MINUTES) || undefined;
}
