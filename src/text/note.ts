// What Shipper says when no agent will read a person's words right away.

import { commandFor } from '../core/pipeline.js';
import type { IssueRecord } from '../core/record.js';
import { openQuestions } from '../core/rounds.js';
import { nextStep, runUnderWay, statusOf } from '../core/status.js';
import { modelWaitOf } from './parked.js';
import { headline } from './status.js';

export function keptNoteText(record: IssueRecord): string {
  const run = runUnderWay(record);
  if (run) return `Your note is kept for the step that comes after ${run.step}.`;

  const step = nextStep(record);
  const next =
    statusOf(record) === 'failed' && step && !record.pause
      ? `${commandFor(step)} tries ${step} again.`
      : headline(record);

  return `No step is under way, so your note is kept for the next one. ${next}`;
}

/** Undefined if an agent gets to them without anyone's help. */
export function whyWordsWait(record: IssueRecord): string | undefined {
  const { id, pause, holder } = record;
  const open = openQuestions(record).map(({ number }) => number);
  const wait = modelWaitOf(record);

  if (pause) return `S#${id} is paused. An agent will read that after \`/shipper resume\`.`;
  if (holder?.stop) {
    return 'The worker is stopping. Once it has, `/shipper ship` goes on with that.';
  }
  if (wait) return `An agent will read that once its model answers again. ${wait.detail}`;
  if (statusOf(record) !== 'awaiting_answer') return undefined;

  return `An agent will read that once these questions have an answer: ${open.join(', ')}.`;
}
