// What Shipper says when no agent will read a person's words right away.

import { adviceOf } from '../core/pipeline/advice.js';
import { statusOf } from '../core/pipeline/status.js';
import { openQuestions, standingRound } from '../core/questions/rounds.js';
import type { IssueRecord } from '../core/record/record.js';
import { runUnderWay } from '../core/runs/queue.js';
import { parkedOf } from './parked.js';
import { headline } from './status.js';

export function keptNoteText(record: IssueRecord): string {
  const run = runUnderWay(record);
  if (run) return `Your note is kept for the step that comes after ${run.step}.`;

  const canRetry = adviceOf(record).commands[0] === 'retry';
  const next = canRetry
    ? `\`/shipper retry\` tries ${record.run?.step ?? ''} again.`
    : headline(record);

  return `No step is under way, so your note is kept for the next one. ${next}`;
}

/** Undefined if an agent gets to them without anyone's help. */
export function whyWordsWait(record: IssueRecord): string | undefined {
  const { id, pause, holder } = record;
  const open = openQuestions(record).map(({ number }) => number);
  const wait = parkedOf(record);

  if (pause) return `S#${id} is paused. An agent will read that after \`/shipper resume\`.`;
  if (holder?.stop) {
    return 'The worker is stopping. Once it has, `/shipper fix` deals with that.';
  }
  if (wait) return `An agent will read that once the wait is over. ${wait.detail}`;
  if (statusOf(record) !== 'awaiting_answer' || standingRound(record)?.own === 'findings') {
    return undefined;
  }

  return `An agent will read that once these questions have an answer: ${open.join(', ')}.`;
}
