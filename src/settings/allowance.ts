import { definitionOf } from '../core/pipeline/steps.js';
import type { Run } from '../core/runs/run.js';
import type { Settings } from './schema.js';

/** GitHub's default, and the most that a job on its own runners gets. */
export const LONGEST_JOB_MINUTES = 360;

/** For set-up before the first attempt, and for saving the work after the last. */
const OVERHEAD_MINUTES = 15;

/** The longest that a step can take, in milliseconds. Undefined if attempts have no limit. */
export function allowanceFor(settings: Settings, { step }: Pick<Run, 'step'>): number | undefined {
  const { agentTimeoutMinutes, maxAttempts, checks, checkTimeoutMinutes, maxCheckFixes } = settings;
  if (agentTimeoutMinutes === 0) return undefined;

  // Each check may run once more on the base, and `installCommand` once in each place.
  const commands = checks.length * (maxCheckFixes + 2) + (settings.installCommand ? 2 : 0);
  const checking = definitionOf(step).agent === 'writes' ? commands * checkTimeoutMinutes : 0;

  return (agentTimeoutMinutes * maxAttempts + checking + OVERHEAD_MINUTES) * 60_000;
}
