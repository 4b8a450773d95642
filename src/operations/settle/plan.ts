// Where a worker's commits go: on the issue's branch if they may, and else under a ref of their own.

import type { Holder } from '../../core/holder.js';
import type { FailureCause, Outcome, Result, Work } from '../../core/outcome.js';
import type { Delivery } from '../../core/ports/runner.js';
import type { RefMove } from '../../core/ports/store.js';
import type { IssueRecord } from '../../core/record.js';
import type { Settlement } from '../../core/transitions/conclude.js';
import type { Context } from '../context.js';

/** What git says, of a remote and of this repository, when a ref is not where it was. */
const BRANCH_MOVED = /stale info|but expected|already exists/;

export interface SettlementPlan {
  settlement: Settlement;
  moves: RefMove[];
  /** The next best plan, if git refuses one of the moves. */
  ifRefused?: (reason: string) => SettlementPlan;
}

export async function planSettlement(
  context: Context,
  record: IssueRecord,
  holder: Holder,
  { delivery, evidence }: { delivery: Delivery; evidence: string },
): Promise<SettlementPlan> {
  const bare = { evidence, log: delivery.log, landed: false };

  if (delivery.kind === 'missing') {
    const lost = 'The worker left no outcome, so whatever it had not saved is lost.';
    const result = failed('outcome_missing', `${lost} ${holder.stop ? '' : evidence}`.trim());
    return { settlement: { ...bare, result }, moves: [] };
  }
  if (delivery.kind === 'invalid') {
    return { settlement: { ...bare, result: refused(delivery.reason) }, moves: [] };
  }

  const { outcome, bundle, patch } = delivery;
  const { work, result } = outcome;
  const base = { ...bare, outcome, result, patch };
  if (!work || isEmpty(work, holder)) {
    return { settlement: { ...base, landed: !wasRefused(outcome) }, moves: [] };
  }

  const { protectedPaths } = context.settings;
  const verdict = await context.code.admit({ holder, work, bundle, protectedPaths });

  const kept = {
    ref: `refs/shipper/kept/${record.id}/${holder.nonce}`,
    revision: work.snapshot ?? work.head,
  };
  const keep = { ref: kept.ref, to: kept.revision };

  const onlyKept = (failure: Result): SettlementPlan => ({
    settlement: { ...base, result: failure, kept },
    moves: [keep],
    ifRefused: () => ({ settlement: { ...base, result: inBundleOnly(failure) }, moves: [] }),
  });

  if (!verdict.admitted) {
    const failure = refused(verdict.reason);
    return verdict.keepable
      ? onlyKept(failure)
      : { settlement: { ...base, result: failure }, moves: [] };
  }

  const from = record.branch?.name === work.branch ? holder.revision : undefined;
  const advance =
    work.head === holder.revision
      ? []
      : [{ ref: `refs/heads/${work.branch}`, from, to: work.head }];

  const offBranch = (reason: string): SettlementPlan => {
    const failure = onlyKept(failed('push_refused', pushRefusal(work, reason)));
    if (!from || !BRANCH_MOVED.test(reason) || !goesOn(result)) return failure;

    return { ...failure, settlement: { ...base, kept, overtaken: true } };
  };

  const branchOnly: SettlementPlan = {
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

function inBundleOnly(result: Result): Result {
  if (result.kind !== 'failed') return result;

  const where =
    "The remote refuses them on every ref, so they are kept as `work.bundle` in the run's outcome.";
  return { ...result, message: `${result.message} ${where}` };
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
