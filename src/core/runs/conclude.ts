// Releasing the lock, and turning what the holder left into the state of its run.

import { isFinal } from '../pipeline/stages.js';
import { moveBranch, noteVerification } from '../pulls/facts.js';
import { endingIn } from '../questions/closing.js';
import { sessionOf } from '../questions/rounds.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment } from '../record/transition.js';
import { applyReport } from './apply-report.js';
import type { Holder } from './holder.js';
import { noteLanded } from './kept-work.js';
import { afterWaiting, waitOutFailure } from './model-wait.js';
import type { Outcome, Result } from './outcome.js';
import { fail, setState, withdrawQuestions } from './queue.js';
import type { JobReport, Kept, Run } from './run.js';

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
  jobReport?: JobReport;
}

export function conclude(
  record: IssueRecord,
  { holder, run }: { holder: Holder; run: Run },
  settlement: Settlement,
  moment: Moment,
): void {
  const { outcome, evidence } = settlement;
  const result = resultAfterStop(record, { holder, run }, settlement.result);

  delete record.holder;
  noteWhatIsLeft(run, settlement);
  record.jobReport = settlement.jobReport ?? record.jobReport;

  if (outcome) {
    addSpend(record, outcome, moment);
    if (settlement.landed) noteWork(record, holder, { outcome, result }, moment);
    saveSession(record, holder, { ...settlement, result }, moment);
  }

  if (result.kind === 'failed' && waitOutFailure(record, result, moment)) return;
  delete run.outage;
  delete run.afterWait;

  switch (result.kind) {
    case 'report':
      if (settlement.overtaken && result.report.outcome === 'accept') {
        setState(record, { status: holder.stop ? 'stopped' : 'queued' }, moment);
        return log(record, moment, { event: 'overtaken', detail: run.step });
      }
      return applyReport(record, { holder, run, outcome }, result.report, moment);

    case 'failed':
      return fail(record, afterWaiting(result), moment);

    case 'timeout':
      setState(record, { status: 'timed_out', limitMinutes: result.limitMinutes }, moment);
      return log(record, moment, { event: 'agent_timeout', detail: run.step });

    case 'stopped':
      if (settlement.result.kind === 'failed') run.message = settlement.result.message;
      setState(record, { status: 'stopped' }, moment);
      withdrawQuestions(record);
      delete record.goal;
      return log(record, moment, { event: 'stopped', by: holder.stop?.by, detail: evidence });
  }
}

export function addSpend(record: IssueRecord, outcome: Outcome, { now }: Moment): void {
  const { spend, used, workers } = record;
  const { usage, seconds, nonce, result } = outcome;

  spend.inputTokens += usage.inputTokens;
  spend.outputTokens += usage.outputTokens;
  spend.runnerSeconds += seconds;

  if (usage.usd !== undefined) {
    spend.usd = (spend.usd ?? 0) + usage.usd;
    used.spendUsd += usage.usd;
  } else {
    used.tokens += usage.inputTokens + usage.outputTokens;
  }

  const worker = workers.find((each) => each.nonce === nonce);
  const ending = result.kind === 'report' ? result.report.outcome : result.kind;
  if (worker) worker.spent = { ...usage, seconds, at: now, result: ending };
}

/** What the latest holder left takes the place of what an earlier one did. */
function noteWhatIsLeft(run: Run, { outcome, ...left }: Settlement): void {
  delete run.message;

  run.kept = left.kept;
  run.evidence = left.evidence;
  run.log = left.log;
  run.attempts = outcome?.attempts;
  run.uncommitted = outcome?.work?.uncommitted;
  run.patch = outcome?.work?.snapshot && left.patch;
}

/** A step that was accepted before the stop reached it still counts, if its issue is still open. */
function resultAfterStop(
  record: IssueRecord,
  { holder, run }: { holder: Holder; run: Run },
  result: Result,
): Result {
  const report = result.kind === 'report' ? result.report : undefined;
  const isAccepted = report?.outcome === 'accept' && !endingIn(record, run, report);

  return !holder.stop || (isAccepted && !isFinal(record.stage)) ? result : { kind: 'stopped' };
}

function noteWork(
  record: IssueRecord,
  holder: Holder,
  { outcome, result }: { outcome: Outcome; result: Result },
  moment: Moment,
): void {
  const { work, verification } = outcome;
  noteLanded(record, holder, work);

  if (work && work.head !== holder.revision) {
    record.branch ??= { name: work.branch, base: holder.base.name, revision: holder.revision };
    moveBranch(record, work.head, 'the agent has committed since', moment);
    record.proposal = { updates: [], ...record.proposal, behind: true };
  }
  if (record.branch && holder.branch) {
    record.branch.interrupted = result.kind === 'timeout' || undefined;
  }

  // What was measured of an earlier commit says nothing of the one that the worker left.
  if (verification?.revision === (work?.head ?? holder.revision)) {
    noteVerification(record, verification, moment);
  }
}

function saveSession(record: IssueRecord, holder: Holder, settlement: Settlement, moment: Moment) {
  const { outcome, result, landed, overtaken, kept } = settlement;
  const session = sessionOf(record);
  if (!session) return;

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
