// Who reads a note: the agent that is at work, a turn on the pull request, `ask`, or the next step.

import type { Actor } from '../actor.js';
import { definitionOf, isAgentStep } from '../pipeline.js';
import type { Note } from '../question.js';
import type { IssueRecord } from '../record.js';
import type { SpokenAt } from '../spoken-at.js';
import { runUnderWay, statusOf } from '../status.js';
import type { Moment } from '../transition.js';
import { addNote } from './answer.js';
import { revisableDocument } from './aside.js';
import { passOnNotes, wantTurn } from './take-feedback.js';

export interface Words {
  text: string;
  by: Actor;
  /** Absent if they were not written on GitHub. */
  spokenAt?: SpokenAt;
  /** They came with `ask`, so they may change nothing. */
  onlyAsks?: boolean;
  /** They are known to ask for a change to work that is done. */
  wantsChange?: boolean;
  /** Why an agent decided this on the person's behalf. */
  reason?: string;
}

export type Reader = 'worker' | 'turn' | 'reply' | 'next-step';

const QUESTION_MARK = /[?？؟]/;

export function takeNote(record: IssueRecord, words: Words, moment: Moment): Reader {
  const { text, by, spokenAt, reason } = words;
  const { reader, wants } = routeOf(record, words);

  addNote(record, { text, by, spokenAt, reason, wants, wakes: !wants }, moment);
  if (reader === 'turn') {
    passOnNotes(record, moment);
    wantTurn(record, by);
  }

  const { contribution, pullRequest: pull } = record;
  if (reader === 'reply' && contribution?.fork && pull) contribution.fork.commit = pull.head;
  return reader;
}

function routeOf(record: IssueRecord, words: Words): { reader: Reader; wants?: Note['wants'] } {
  const run = record.aside ? undefined : runUnderWay(record);

  // A step that only reads could not make a change that is asked for on the pull request, and a
  // holder of several steps may have come to one.
  const isOnPull = !!words.spokenAt?.pull || (words.wantsChange && !!record.pullRequest);
  const mayWantChange = isOnPull && !words.onlyAsks && !record.contribution;
  const isReading =
    run?.status !== 'awaiting_answer' && run && definitionOf(run.step).agent === 'reads';
  if (mayWantChange && (isReading || record.holder?.onward)) return { reader: 'turn' };

  if (run && isAgentStep(run.step)) return { reader: 'worker' };

  // Only `fix` and `ship` add commits to a pull request that Shipper did not open.
  const onlyReplies = words.onlyAsks === true || (record.contribution && !record.ship);
  if (onlyReplies) return { reader: 'reply', wants: 'answer' };
  if (record.pullRequest) return { reader: 'turn' };

  // After a failure or during a pause, a note is guidance for the step that is held up.
  const isResting = !run && !record.pause && statusOf(record) !== 'failed';
  if (isResting && revisableDocument(record)) return { reader: 'reply', wants: 'revision' };

  return QUESTION_MARK.test(words.text) && !words.wantsChange
    ? { reader: 'reply', wants: 'answer' }
    : { reader: 'next-step' };
}
