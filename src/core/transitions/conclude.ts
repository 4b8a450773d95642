// Releasing the lock, and turning what the holder left into the state of its run.

import type { Holder } from '../holder.js';
import { noteLanded } from '../landed.js';
import type { Outcome, Result } from '../outcome.js';
import type { IssueRecord } from '../record.js';
import type { Kept, Run, Session } from '../run.js';
import { isBefore, isFinal, MILESTONE, startOf } from '../stages.js';
import { log, type Moment } from '../transition.js';
import { withdrawAgreement } from './agreement.js';
import { moveBranch } from './observe.js';
import { afterWaiting, park } from './park.js';
import { setStatus, withdrawQuestions } from './queue.js';
import { fail } from './take.js';
import { takeReport } from './take-report.js';

/** What settle has established about a holder that has ended. */
export interface Settlement {
  /** Absent if there is none, or it is not this holder's. */
  outcome?: Outcome;
  /** The outcome's own result, unless settle has refused it. */
  result: Result;
  /** Whether the worker's commits, if it made any, are now on the issue's branch. */
  landed: boolean;
  /** Someone pushed meanwhile, so the step goes on with the `kept` work put on top of theirs. */
  overtaken?: boolean;
  kept?: Kept;
  evidence: string;
  log?: string;
  patch?: string;
}

export function conclude(
  record: IssueRecord,
  { holder, run }: { holder: Holder; run: Run },
  settlement: Settlement,
  moment: Moment,
): void {
  const { outcome, evidence } = settlement;
  const result = resultAfterStop(record, holder, run, settlement.result);

  delete record.holder;
  recordRemains(run, settlement);
  run.outranStop = (holder.stop && result.kind === 'report') || undefined;

  if (outcome) {
    addSpend(record, outcome);
    if (settlement.landed) recordWork(record, holder, { outcome, result }, moment);
    if (record.session) saveSession(record.session, holder, { ...settlement, result }, moment);
  }

  if (result.kind === 'failed' && park(record, run, result, moment)) return;
  delete run.outage;
  delete run.unparked;

  switch (result.kind) {
    case 'report':
      if (settlement.overtaken && result.report.outcome === 'accept') {
        setStatus(run, holder.stop ? 'stopped' : 'queued', moment);
        return log(record, moment, { event: 'overtaken', detail: run.step });
      }
      return takeReport(record, { holder, run }, result.report, outcome?.readThrough ?? 0, moment);
    case 'failed':
      return fail(record, run, afterWaiting(result), moment);
    case 'timeout':
      setStatus(run, 'timed_out', moment);
      run.limitMinutes = result.limitMinutes;
      return log(record, moment, { event: 'agent_timeout', detail: run.step });
    case 'stopped':
      setStatus(run, 'stopped', moment);
      if (settlement.result.kind === 'failed') run.message = settlement.result.message;
      withdrawQuestions(record);
      delete record.ship;
      return log(record, moment, { event: 'stopped', by: holder.stop?.by, detail: evidence });
  }
}

/** What the latest holder left takes the place of what an earlier one did. */
function recordRemains(run: Run, { outcome, ...left }: Settlement): void {
  delete run.message;
  delete run.cause;

  run.kept = left.kept;
  run.evidence = left.evidence;
  run.log = left.log;
  run.attempts = outcome?.attempts;
  run.uncommitted = outcome?.work?.uncommitted;
  run.patch = outcome?.work?.snapshot && left.patch;
}

/** A step that was accepted before the stop reached it still counts, if its issue is still there. */
function resultAfterStop(
  record: IssueRecord,
  holder: Holder,
  { step }: Run,
  result: Result,
): Result {
  if (!holder.stop) return result;

  const accepted = result.kind === 'report' && result.report.outcome === 'accept';
  const lostItsSubject = !isBefore(startOf(step), MILESTONE.pullRequestOpen) && !record.pullRequest;
  return accepted && !isFinal(record.stage) && !lostItsSubject ? result : { kind: 'stopped' };
}

export function addSpend(
  { spend, used }: IssueRecord,
  { usage, seconds }: Pick<Outcome, 'usage' | 'seconds'>,
): void {
  spend.inputTokens += usage.inputTokens;
  spend.outputTokens += usage.outputTokens;
  spend.runnerSeconds += seconds;

  if (usage.usd !== undefined) {
    spend.usd = (spend.usd ?? 0) + usage.usd;
    used.spendUsd += usage.usd;
  } else {
    used.tokens += usage.inputTokens + usage.outputTokens;
  }
}

function recordWork(
  record: IssueRecord,
  holder: Holder,
  { outcome, result }: { outcome: Outcome; result: Result },
  moment: Moment,
): void {
  const { work, checks } = outcome;
  if (checks) record.checks = checks;
  noteLanded(record, holder, work);

  if (work && work.head !== holder.revision) {
    record.branch ??= { name: work.branch, base: holder.base.name, revision: work.head };
    withdrawAgreement(record, 'the agent has committed since', moment);
    moveBranch(record, work.head);
    record.unchecked = true;
    record.proposal = { updates: [], ...record.proposal, behind: true };
  }

  // Checks run when an agent accepts, and its commits land however it ends.
  if (holder.branch && result.kind === 'report' && result.report.outcome === 'accept') {
    delete record.unchecked;
    record.checkedAt = work?.head ?? holder.revision;
  }
  if (record.branch && holder.branch) {
    record.branch.interrupted = result.kind === 'timeout' || undefined;
  }
}

function saveSession(session: Session, holder: Holder, settlement: Settlement, moment: Moment) {
  const { outcome, result, landed, overtaken, kept } = settlement;
  session.savedAt = moment.now;
  session.rebuilt = outcome?.start === 'rebuilt' || undefined;

  // A conversation would mislead the next worker if the files that it remembers are gone.
  const mismatch = result.kind === 'failed' && result.cause === 'reconstruction_mismatch';
  const workIsGone = result.kind === 'timeout' || !(landed || overtaken);

  if (mismatch || workIsGone) {
    delete session.saved;
  } else if (outcome?.conversation) {
    session.saved = { nonce: holder.nonce, place: holder.place, digest: outcome.conversation };
  }

  if (outcome?.work) {
    const parent = overtaken ? holder.revision : outcome.work.head;
    session.snapshot = kept && !workIsGone ? { ...kept, parent } : undefined;
  }
}
