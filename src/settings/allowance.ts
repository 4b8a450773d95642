// How long a step can take.

import type { Step } from '../core/pipeline/names.js';
import { definitionOf } from '../core/pipeline/steps.js';
import type { Settings } from './schema.js';

/** GitHub's default, and the most that a job on its own runners gets. */
export const LONGEST_JOB_MINUTES = 360;

/** For set-up before the first attempt, and for saving the work after the last. */
export const OVERHEAD_MINUTES = 15;

/** How often a verification runs the checks: twice if one fails, and else three trials of two tries. */
const RUNS = { failed: 2, whole: 6, ofBase: 1 };

/** A verification installs both commits, and then the agent's workspace again. */
const INSTALLS = { atStart: 2, perVerification: 3 };

/** Undoing parts and showing demos have limits of their own, which add up to this. */
const EXTRAS_MINUTES = 14;

interface Subject {
  step: Step;
  /** Its commit has been verified, so a review need not do that first. */
  isVerified?: boolean;
}

/** A step at its slowest: the minutes that checks have no part in, and how often those and the install run. */
export function worstCase(settings: Settings, { step, isVerified }: Subject) {
  const { agentTimeoutMinutes, maxAttempts, maxCheckFixes, checks, installCommand } = settings;
  const { agent, isReview } = definitionOf(step);

  // After a whole verification, an agent that writes gets one more turn to mend what that found.
  const verifiesOnce = agent === 'verifies' || (isReview && !isVerified);
  const [failed, whole] = agent === 'writes' ? [maxCheckFixes, 2] : [0, verifiesOnce ? 1 : 0];

  const runs = whole && failed * RUNS.failed + whole * RUNS.whole + RUNS.ofBase;
  const installs = INSTALLS.atStart + (failed + whole) * INSTALLS.perVerification;

  return {
    minutes: agentTimeoutMinutes * maxAttempts + whole * EXTRAS_MINUTES + OVERHEAD_MINUTES,
    checkRuns: checks.length > 0 ? runs : 0,
    installs: installCommand ? installs : 0,
  };
}

/** The longest that a step can take, in milliseconds. Undefined if a part of it has no limit. */
export function allowanceFor(settings: Settings, subject: Subject): number | undefined {
  const { agentTimeoutMinutes, checks, checkTimeoutMinutes } = settings;
  const { minutes, checkRuns, installs } = worstCase(settings, subject);

  const commands = checkRuns * checks.length + installs;
  if (agentTimeoutMinutes === 0 || (commands > 0 && checkTimeoutMinutes === 0)) return undefined;

  return (minutes + commands * checkTimeoutMinutes) * 60_000;
}
