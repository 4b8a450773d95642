// A gate is a question that Shipper asks after a step. The step's conversation stays open, so any
// reply but a plain yes goes to the agent that wrote the result.

import { notesOnRound } from '../inbox/inbox.js';
import { finishStep } from '../pipeline/goal.js';
import type { Step } from '../pipeline/names.js';
import { nextInOrder } from '../pipeline/next-step.js';
import { definitionOf, ORDERED_STEPS } from '../pipeline/steps.js';
import { takeForApproval } from '../projection/documents.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment } from '../record/transition.js';
import type { Run } from '../runs/run.js';
import { openRound } from './open-round.js';
import { isPlainYes } from './plain-yes.js';
import { answerText, type Question } from './question.js';
import { standingRound } from './rounds.js';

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
  const result = record.github === undefined ? undefined : takeForApproval(record);
  const round = { asked: run.by.name, message, result, own: 'approval' as const };

  openRound(record, run, { ...round, batches: [[gateQuestion(record, run.step)]] }, moment);
}

/** Ends the step if its gate has a plain yes, with no other words around it. */
export function passGate(record: IssueRecord, moment: Moment): void {
  const { run } = record;
  const answer = standingRound(record)?.own === 'approval' && wholeAnswer(record);
  if (!answer || run?.status !== 'awaiting_answer' || !isPlainYes(answer.words)) return;

  delete record.unapproved;
  finishStep(record, moment);
  log(record, moment, { event: 'approved', by: answer.by, detail: run.step });
}

/** The answer to a gate, with the words around it. Undefined while a note waits for the agent. */
export function wholeAnswer(record: IssueRecord): { by: string; words: string } | undefined {
  const answer = standingRound(record)?.questions[0]?.answer;
  const notes = notesOnRound(record);
  if (!answer || notes.some(({ needs }) => needs !== 'nothing')) return undefined;

  const words = [answerText(answer), ...notes.map(({ body }) => body)].join('\n');
  return { by: answer.by.name, words };
}

function gateQuestion({ branch }: IssueRecord, step: Step): Question {
  const title = definitionOf(step).document?.title.toLowerCase();

  return {
    header: 'Approval',
    question: `Do you approve the ${title ?? 'change'}?`,
    analysis: !title && branch ? `It is on the branch \`${branch.name}\`.` : '',
    multiSelect: false,
    options: [{ label: 'Approve', description: 'Take it as it is. Any other words revise it.' }],
  };
}
