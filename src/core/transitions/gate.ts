// A gate is a question that Shipper asks after a step. The step's conversation stays open, so any
// reply but a plain yes goes to the agent that wrote the result.

import type { Step } from '../names.js';
import { definitionOf, ORDERED_STEPS } from '../pipeline.js';
import { isPlainYes } from '../plain-yes.js';
import { answerText, APPROVE, type Question } from '../question.js';
import type { IssueRecord } from '../record.js';
import { hasUnreadNote, standingRound } from '../rounds.js';
import type { Run } from '../run.js';
import { nextInOrder } from '../status.js';
import { log, type Moment } from '../transition.js';
import { openRound } from './open-round.js';
import { endSession, setStatus } from './queue.js';

/** It also stands in for the steps that are skipped after it, or an agent could skip their gates. */
export function needsApproval(record: IssueRecord, step: Step, { rules }: Moment): boolean {
  const order = ORDERED_STEPS.map(({ name }) => name);
  const next = nextInOrder(record);
  if (!order.includes(step) || !next) return false;

  const passed = order.slice(order.indexOf(step), order.indexOf(next));
  return passed.some((each) => rules.approve.includes(each));
}

export function askForApproval(record: IssueRecord, run: Run, moment: Moment): void {
  // A document is posted with the agent's message.
  const message = definitionOf(run.step).document ? '' : (run.message ?? '');
  const round = { asked: run.by.name, message, gate: true };

  openRound(record, run, { ...round, batches: [[gateQuestion(record, run.step)]] }, moment);
}

/** Ends the step if its gate has a plain yes, with no other words around it. */
export function passGate(record: IssueRecord, moment: Moment): void {
  const { run, notes, readThrough } = record;
  const round = standingRound(record);
  const answer = round?.gate && round.questions[0]?.answer;
  if (!answer || run?.status !== 'awaiting_answer' || hasUnreadNote(record)) return;

  const around = notes.filter(({ version }) => version > readThrough).map(({ text }) => text);
  if (!isPlainYes([answerText(answer), ...around].join('\n'))) return;

  delete record.unapproved;
  endSession(record);
  setStatus(run, 'succeeded', moment);
  log(record, moment, { event: 'approved', by: answer.by.name, detail: run.step });
}

function gateQuestion({ branch }: IssueRecord, step: Step): Question {
  const title = definitionOf(step).document?.title.toLowerCase();

  return {
    header: 'Approval',
    question: `Do you approve the ${title ?? 'change'}?`,
    analysis: !title && branch ? `It is on the branch \`${branch.name}\`.` : '',
    multiSelect: false,
    options: [{ label: APPROVE, description: 'Take it as it is. Any other words revise it.' }],
  };
}
