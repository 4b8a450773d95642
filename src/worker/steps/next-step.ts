// Whether a holder goes on after a step, and to which.

import { join } from 'node:path';
import { budgetWait } from '../../core/orders/waits.js';
import type { Step } from '../../core/pipeline/names.js';
import { definitionOf } from '../../core/pipeline/steps.js';
import type { Code } from '../../core/ports/code.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Settlement } from '../../core/runs/conclude.js';
import type { Holder } from '../../core/runs/holder.js';
import { type Outcome, OUTCOME_FILES } from '../../core/runs/outcome.js';
import { withNextStep } from '../../core/runs/several-steps.js';
import { allowanceFor } from '../../settings/allowance.js';
import { needsMachineHome } from '../agents/fresh-home.js';
import type { Job } from '../job.js';
import { momentIn } from './private-record.js';

/** A step's worst case may be longer than any job. It can still start in a job's first hour of six. */
const MOST_OF_A_JOB = 5 / 6;

export interface NextStep extends Pick<Job, 'nonce' | 'agentHome'> {
  /** Of the step that has ended. Its outcome names this one. */
  settlement: Settlement;
  record: IssueRecord;
  /** The record without any of this holder's results. */
  atStart: IssueRecord;
}

export interface Hold {
  /** How long the job may run, counted from the claim. */
  minutes: number;
  /** Takes commits into the job's own repository, and reaches no remote. */
  admit: Code['admit'];
}

export async function findNextStep(
  job: Job,
  outcome: Outcome,
  hold: Hold,
  earlier: NextStep | undefined,
): Promise<NextStep | undefined> {
  if (job.interrupt.aborted || job.settings.stepsPerJob === 1) return undefined;

  const real = (await job.store.read(job.id))?.record;
  if (real?.holder?.nonce !== job.nonce) return undefined;

  const { version, holder } = real;
  const ended = { outcome, result: outcome.result, landed: true, evidence: '' };
  const record = withNextStep(real, ended, version, momentIn(job));
  if (!record?.holder || !record.run) return undefined;

  const { step } = record.run;
  const atStart = earlier?.atStart ?? real;
  const needsHome = definitionOf(step).isReview && !job.settings.sandbox;
  const obstacle =
    (!hasTimeFor(job, step, holder, hold.minutes) && 'this one may not have the time for it') ||
    (needsHome && needsMachineHome(job, step) && "its agent needs this machine's own home") ||
    ((await hasBranchMoved(job, atStart)) && 'someone has pushed to the branch meanwhile') ||
    ((await isOverBudget(job, record)) && "the repository's daily budget is spent");

  if (obstacle) {
    job.onProgress?.(`${step} is left to a new job, because ${obstacle}.`);
    return undefined;
  }
  if (!(await takeInCommits(job, hold, holder, outcome))) return undefined;

  return {
    nonce: record.holder.nonce,
    agentHome: needsHome ? join(job.scratchDir, 'home') : undefined,
    settlement: { ...ended, outcome: { ...outcome, next: { step, version } } },
    record,
    atStart,
  };
}

/** The commits so far cannot land then, and a further turn on them would be thrown away. */
async function hasBranchMoved({ code }: Job, { branch }: IssueRecord): Promise<boolean> {
  if (!branch) return false;
  return (await code.tips([branch.name])).get(branch.name) !== branch.revision;
}

/** `record` has what this job has spent so far, which the stored one does not. */
async function isOverBudget({ store, settings }: Job, record: IssueRecord): Promise<boolean> {
  if (settings.caps.dailySpendUsd === 0) return false;

  const others = (await store.listCounted()).filter(({ id }) => id !== record.id);
  return budgetWait([record, ...others], new Date().toISOString(), settings.caps) !== undefined;
}

function hasTimeFor({ settings }: Job, step: Step, { since }: Holder, jobMinutes: number): boolean {
  const jobMs = jobMinutes * 60_000;

  // A review follows a step that writes, and that has verified its commit.
  const allowanceMs = allowanceFor(settings, { step, isVerified: true });
  const neededMs = Math.min(allowanceMs ?? Infinity, jobMs * MOST_OF_A_JOB);

  return Date.now() - Date.parse(since) + neededMs <= jobMs;
}

/** The next workspace is made from them. They get settle's checks, so that nothing is built on refused work. */
async function takeInCommits(job: Job, { admit }: Hold, holder: Holder, { work }: Outcome) {
  if (!work || (work.head === holder.revision && work.branch === holder.branch)) return true;

  const bundle = join(job.outcomeDir, OUTCOME_FILES.bundle);
  const { protectedPaths } = job.settings;
  return (await admit({ holder, work, bundle, protectedPaths })).admitted;
}
