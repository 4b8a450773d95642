// Where a worker's commits go: on the issue's branch if they may, and else under a ref of their own.

import pRetry from 'p-retry';
import type { Assigned, CommitRules } from '../../core/ports/code.js';
import type { Delivery } from '../../core/ports/runner.js';
import type { RefMove } from '../../core/ports/store.js';
import type { IssueRecord } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import type { Settlement } from '../../core/runs/conclude.js';
import type { Holder } from '../../core/runs/holder.js';
import type { FailureCause, Outcome, Result, Work } from '../../core/runs/outcome.js';
import { type Kept, passesByItself } from '../../core/runs/run.js';
import { GitError } from '../../git/git.js';
import { isRemoteOutage } from '../../git/read-remote.js';
import { passesWithTime } from '../../github/http/failure.js';
import type { Context } from '../context.js';

/** What git says, of a remote and of this repository, when a ref is not where it was. */
const BRANCH_MOVED = /stale info|but expected|already exists/;

const WORKFLOW_REFUSED = /to create or update workflow/;

/** The results cannot be stored now, and will be later. */
export class Postponed extends Refusal {
  constructor(cause: Error) {
    const message =
      'The work is done and kept, but its commits could not be signed yet. Shipper tries again ' +
      `within the hour, or at the next command. ${cause.message}`;
    super('github_error', message, { cause });
  }
}

export interface SettlementPlan {
  settlement: Settlement;
  moves: RefMove[];
  /** The next best plan, if git refuses one of the moves. */
  ifRefused?: (reason: string) => SettlementPlan | Promise<SettlementPlan>;
}

/** The plan for one step, except that `admitted` work has yet to be given its way to the branch. */
export type Checked = SettlementPlan & { admitted?: Work };

/** `holder` has the step's own assignment, and `record` the one that the hold began with. */
export async function checkDelivery(
  context: Context,
  record: IssueRecord,
  holder: Holder,
  { delivery, evidence }: { delivery: Delivery; evidence: string },
): Promise<Checked> {
  const bare = { evidence, log: delivery.log, jobReport: delivery.jobReport, landed: false };
  const { workspace } = delivery;

  if (delivery.kind === 'missing') {
    const lost = `The worker left no outcome${workspace ? '' : ', so whatever it had not saved is lost'}.`;
    const result = failed('outcome_missing', `${lost} ${holder.stop ? '' : evidence}`.trim());
    return { settlement: { ...bare, result: naming(workspace, result) }, moves: [] };
  }
  if (delivery.kind === 'invalid') {
    return {
      settlement: { ...bare, result: naming(workspace, refused(delivery.reason)) },
      moves: [],
    };
  }

  const { outcome, bundle, patch } = delivery;
  const { work } = outcome;
  const result = naming(workspace, outcome.result);
  const base = { ...bare, outcome, result, patch };
  if (!work || isEmpty(work, holder)) {
    return { settlement: { ...base, landed: !wasRefused(outcome) }, moves: [] };
  }

  const { protectedPaths } = context.settings;
  const origin = holder.revision === record.holder?.revision ? undefined : record.holder?.revision;
  const verdict = await context.code.admit({ holder, work, bundle, protectedPaths, origin });

  if (!verdict.admitted) {
    const failure = { ...base, result: refused(verdict.reason) };
    return verdict.keepable
      ? onlyKept(failure, keptFor(record, holder, work))
      : { settlement: failure, moves: [] };
  }

  return { settlement: base, moves: [], admitted: work };
}

/** `mayMerge`: if GitHub refuses the work for its workflow files, try once with the base merged in. */
export async function planAdmitted(
  context: Context,
  record: IssueRecord,
  { holder, work }: Assigned,
  base: Settlement,
  newIds: Map<string, string>,
  mayMerge = true,
): Promise<SettlementPlan> {
  async function withBaseMerged(reason: string): Promise<SettlementPlan | undefined> {
    if (!mayMerge || !WORKFLOW_REFUSED.test(reason)) return undefined;

    const merged = await context.code.mergeBaseIn({ holder, work });
    return merged && planAdmitted(context, record, merged, base, newIds, false);
  }

  let finished: Work;
  try {
    finished = await finish(context, record, { holder, work }, newIds);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof GitError)) throw error;

    // The outcome stays where it is, and whoever settles next finds it there.
    if (isOutage(error) && !holder.abandonedBy) throw new Postponed(error);

    // As after someone's push, the next worker starts with the kept work.
    const failure = { ...base, result: unfinished(holder, error), overtaken: true };
    return (
      (await withBaseMerged(error.message)) ?? onlyKept(failure, keptFor(record, holder, work))
    );
  }

  const plan = planLanding(record, holder, finished, {
    ...base,
    outcome: base.outcome && { ...base.outcome, work: finished },
  });
  return {
    ...plan,
    ifRefused: async (reason) => (await withBaseMerged(reason)) ?? plan.ifRefused(reason),
  };
}

/** Giving up would cost the steps that made the commits, so this is more patient than one request. */
async function finish(
  context: Context,
  record: IssueRecord,
  assigned: Assigned,
  newIds: Map<string, string>,
): Promise<Work> {
  const rules = await rulesFor(context, record, assigned.holder);

  return pRetry(() => context.code.finish(assigned, rules, newIds), {
    retries: 1,
    minTimeout: 1000,
    shouldRetry: ({ error }) => isOutage(error),
  });
}

function isOutage(error: unknown): boolean {
  return passesWithTime(error) || isRemoteOutage(error);
}

async function rulesFor(
  context: Context,
  record: IssueRecord,
  holder: Holder,
): Promise<CommitRules> {
  const { mirror, commits } = context.settings;

  return {
    // Without GitHub there is no account that a commit has to belong to.
    author: mirror ? holder.author : undefined,
    signOff: commits.signOff,
    signer: holder.signed ? await context.committer() : undefined,
    ownIssue: record.github,
  };
}

export function keptFor({ id }: IssueRecord, { nonce }: Holder, work: Work): Kept {
  return { ref: `refs/shipper/kept/${id}/${nonce}`, revision: work.snapshot ?? work.head };
}

export function onlyKept(failure: Settlement, kept: Kept): SettlementPlan {
  const notKept = { ...failure, result: inBundleOnly(failure.result), overtaken: false };

  return {
    settlement: { ...failure, kept },
    moves: [{ ref: kept.ref, to: kept.revision }],
    ifRefused: () => ({ settlement: notKept, moves: [] }),
  };
}

function planLanding(
  record: IssueRecord,
  holder: Holder,
  work: Work,
  base: Settlement,
): Required<SettlementPlan> {
  const { result } = base;
  const kept = keptFor(record, holder, work);
  const keep = { ref: kept.ref, to: kept.revision };

  const from = record.branch?.name === work.branch ? holder.revision : undefined;
  const advance =
    work.head === holder.revision
      ? []
      : [{ ref: `refs/heads/${work.branch}`, from, to: work.head }];

  const offBranch = (reason: string): SettlementPlan => {
    const failure = onlyKept(
      { ...base, result: failed('push_refused', pushRefusal(work, reason)) },
      kept,
    );
    if (!from || !BRANCH_MOVED.test(reason) || !goesOn(result)) return failure;

    return { ...failure, settlement: { ...base, kept, overtaken: true } };
  };

  const branchOnly: Required<SettlementPlan> = {
    settlement: { ...base, landed: true },
    moves: advance,
    ifRefused: offBranch,
  };
  if (!work.snapshot) return branchOnly;

  // Uncommitted changes to a workflow file cannot be pushed to any ref, but are still in the patch.
  return {
    settlement: { ...base, landed: true, kept },
    moves: [...advance, keep],
    ifRefused: () => branchOnly,
  };
}

function isEmpty(work: Work, holder: Holder): boolean {
  return work.branch === holder.branch && work.head === holder.revision && !work.snapshot;
}

function goesOn(result: Result): boolean {
  if (result.kind === 'failed') return passesByItself(result.cause);
  return result.kind === 'report' && ['accept', 'ask'].includes(result.report.outcome);
}

function wasRefused({ result }: Outcome): boolean {
  return result.kind === 'failed' && result.cause === 'outcome_refused';
}

function pushRefusal({ branch }: Work, reason: string): string {
  const moved = BRANCH_MOVED.test(reason);
  const cause = moved ? 'someone else pushed to it meanwhile, and their commits stay' : reason;

  return `The commits could not go on \`${branch}\`: ${cause}.`;
}

function unfinished({ signed }: Holder, error: Error): Result {
  const what = signed ? 'could not be signed' : 'could not be made ready for the branch';
  return failed(
    'push_refused',
    `The commits ${what}, so the branch is unchanged. ${error.message}`,
  );
}

function inBundleOnly(result: Result): Result {
  if (result.kind !== 'failed') return result;

  const where =
    "The remote refuses them on every ref, so they are kept as `work.bundle` in the run's outcome.";
  return { ...result, message: `${result.message} ${where}` };
}

function naming(workspace: string | undefined, result: Result): Result {
  if (!workspace || result.kind !== 'failed') return result;

  const where = `The workspace is kept, with all of the work, in \`${workspace}\`.`;
  return {
    ...result,
    message: `${result.message}\n\n${where} Delete it when you have what you need.`,
  };
}

function refused(reason: string): Result {
  return failed(
    'outcome_refused',
    `The worker's outcome was refused, and the branch is unchanged. ${reason}`,
  );
}

function failed(cause: FailureCause, message: string): Result {
  return { kind: 'failed', cause, message };
}
