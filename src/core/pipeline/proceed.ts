// Ends every change: whatever may run next is queued in the same write as its cause, so no crash
// can come between the two.

import { wantedReply } from '../inbox/ask.js';
import { notesOnRound } from '../inbox/inbox.js';
import { concludeRevert } from '../issues/passes.js';
import { followOrder } from '../orders/start.js';
import { needsFix } from '../pulls/faults.js';
import {
  followMergeDecision,
  rerunCiIfDue,
  tellWhatIsNeeded,
  updateReadiness,
} from '../pulls/follow-decision.js';
import { settleFindingsQuestion } from '../pulls/review.js';
import { passGate } from '../questions/approval.js';
import { assume } from '../questions/assumptions.js';
import { askAboutRival, settleEnding } from '../questions/closing.js';
import { openQuestions, sessionOf } from '../questions/rounds.js';
import type { IssueRecord } from '../record/record.js';
import type { Moment } from '../record/transition.js';
import { endModelWait } from '../runs/model-wait.js';
import { endInterruption, endSession, queue, runUnderWay, setState } from '../runs/queue.js';
import { hasFailed, type Run } from '../runs/run.js';
import { pauseAtCap, SPEND_CAPS } from './caps.js';
import { trimGoal, wantedStep } from './goal.js';
import { nextStep } from './next-step.js';
import { hasSomethingDue } from './status.js';
import { definitionOf, isAgentStep, prRemediate } from './steps.js';

/** `next` says which step the issue needs. A worker that goes on has its own answer to that. */
export function proceed(record: IssueRecord, moment: Moment, next = nextStep): void {
  if (record.jobReport && record.jobReport.expiresAt <= moment.now) delete record.jobReport;

  followMergeDecision(record, moment);
  if (record.holder) return;

  if (hasSomethingDue(record, moment.now)) endModelWait(record, moment);
  assume(record, moment);
  passGate(record, moment);
  settleEnding(record, moment);
  concludeRevert(record, moment);
  settleFindingsQuestion(record, moment);
  followOrder(record, moment);
  cancelIfUnwanted(record, next);

  const run = runUnderWay(record);
  if (run) continueRun(record, run, moment);
  else beginRun(record, next, moment);

  askAboutRival(record, moment);
}

function beginRun(record: IssueRecord, next: typeof nextStep, moment: Moment): void {
  endInterruption(record);
  if (record.stage === 'closed') return;
  if (record.stage === 'merged') return queueNext(record, next, moment);

  updateReadiness(record, moment);
  trimGoal(record, moment);
  queueNext(record, next, moment);
  if (runUnderWay(record)) return;

  rerunCiIfDue(record, moment);
  tellWhatIsNeeded(record, moment);
}

function continueRun(record: IssueRecord, run: Run, moment: Moment): void {
  const hasNote = notesOnRound(record).some(({ needs }) => needs !== 'nothing');
  const hasNews = openQuestions(record).length === 0 || hasNote;
  if (run.status === 'awaiting_answer' && hasNews) setState(record, { status: 'queued' }, moment);

  if (record.run?.status === 'queued' && isAgentStep(run.step)) {
    pauseAtCap(record, [...SPEND_CAPS, 'questionRounds'], moment);
  }
}

/** Until a worker has begun, what has happened since may still call for another step, or none. */
function cancelIfUnwanted(record: IssueRecord, next: typeof nextStep): void {
  const { run, used } = record;
  if (run?.status !== 'queued' || run.started || definitionOf(run.step).interrupts) return;

  const isPointless = run.step === prRemediate.name && !needsFix(record);
  if (!isPointless && wantedStep(record, next(record))?.step === run.step) return;

  delete record.run;
  if (isAgentStep(run.step)) used.stepsPerShip = Math.max(0, used.stepsPerShip - 1);
  if (!sessionOf(record)?.saved && sessionOf(record)?.step === run.step) endSession(record);
}

function queueNext(record: IssueRecord, next: typeof nextStep, moment: Moment): void {
  const wanted = wantedReply(record) ?? wantedStep(record, next(record));
  if (!wanted || record.pause) return;

  const { step, by } = wanted;
  const { interrupts } = definitionOf(step);
  if (hasFailed(record.run) && (!interrupts || record.run.step === step)) return;

  if (isAgentStep(step)) {
    if (pauseAtCap(record, interrupts ? SPEND_CAPS : [...SPEND_CAPS, 'stepsPerShip'], moment)) {
      return;
    }
    if (!interrupts) record.used.stepsPerShip += 1;
  }
  queue(record, step, by, moment);
}
