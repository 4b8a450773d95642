// Ends every change: whatever may run next is queued in the same write as its cause, so no crash
// can come between the two.

import type { Actor } from '../actor.js';
import { hasSomethingDue } from '../due.js';
import type { Step } from '../names.js';
import { CONDITIONAL_STEPS, definitionOf, isAgentStep } from '../pipeline.js';
import type { IssueRecord } from '../record.js';
import { hasUnreadNote, openQuestions } from '../rounds.js';
import { isFinal } from '../stages.js';
import { mergesItself, nextStep, runUnderWay, statusOf } from '../status.js';
import type { Moment } from '../transition.js';
import { beginAside, endAside } from './aside.js';
import { assume } from './assume.js';
import { pauseAtCap, SPEND_CAPS } from './caps.js';
import { passGate } from './gate.js';
import { updateMergeWait } from './merge-wait.js';
import { unpark } from './park.js';
import { queue, setStatus } from './queue.js';
import { endShipIfThere } from './ship-options.js';
import { passOnNotes } from './take-feedback.js';

export function proceed(record: IssueRecord, moment: Moment): void {
  updateMergeWait(record, moment);
  if (record.holder) return;

  if (hasSomethingDue(record, moment.now)) unpark(record, moment);
  assume(record, moment);
  passGate(record, moment);
  if (!runUnderWay(record)) endAside(record, moment);
  endShipIfThere(record, moment);

  const run = runUnderWay(record);
  if (!run) return queueNext(record, moment);

  const isDue = openQuestions(record).length === 0 || hasUnreadNote(record);
  if (run.status === 'awaiting_answer' && isDue) setStatus(run, 'queued', moment);
  if (run.status === 'queued' && isAgentStep(run.step)) {
    pauseAtCap(record, [...SPEND_CAPS, 'questionRounds'], moment);
  }
}

function queueNext(record: IssueRecord, moment: Moment): void {
  if (!isFinal(record.stage)) passOnNotes(record, moment);
  if (beginAside(record, moment)) return;

  // Or the author's next push would bring more of Shipper's commits, which nobody asked for.
  if (record.contribution && record.stage === 'ready') delete record.ship;

  const next = record.pause ? undefined : (requested(record) ?? wanted(record, moment));
  if (!next) return;

  if (isAgentStep(next.step)) {
    if (pauseAtCap(record, [...SPEND_CAPS, 'stepsPerShip'], moment)) return;
    record.used.stepsPerShip += 1;
  }
  queue(record, next.step, next.by, moment);

  const { pullRequest: pull } = record;
  if (pull?.requested) pull.requested = pull.requested.filter(({ step }) => step !== next.step);
}

/** A failure holds it back, and an earlier step may have left it nothing to do. */
function requested(record: IssueRecord): { step: Step; by: Actor } | undefined {
  const { pullRequest: pull } = record;
  if (!pull?.requested || isFinal(record.stage) || statusOf(record) === 'failed') return undefined;

  pull.requested = pull.requested.filter(
    ({ step }) => CONDITIONAL_STEPS.find(({ name }) => name === step)?.isDue(record) ?? true,
  );
  return pull.requested[0];
}

function wanted(record: IssueRecord, { rules }: Moment): { step: Step; by: Actor } | undefined {
  const { run, ship, pullRequest } = record;
  const step = nextStep(record);
  if (!step) return undefined;

  const { startsItself, needsAgreement } = definitionOf(step);
  if (startsItself && run?.status === 'succeeded' && !run.outranStop) return { step, by: run.by };
  if (statusOf(record) !== 'idle') return undefined;
  if (!needsAgreement) return ship && { step, by: ship };

  const { authorised, head } = pullRequest ?? {};
  if (authorised && authorised.revision === head) return { step, by: authorised.by };
  return ship && mergesItself(record, rules) ? { step, by: ship } : undefined;
}
