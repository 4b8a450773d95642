import { isDeepStrictEqual } from 'node:util';
import type { Feedback } from '../core/inbox/entry.js';
import { feedbackFor } from '../core/inbox/replies.js';
import type { Step } from '../core/pipeline/names.js';
import { isShown, needsWorker } from '../core/pipeline/steps.js';
import { sessionOf } from '../core/questions/rounds.js';
import type { IssueRecord } from '../core/record/record.js';
import type { Holder, Place } from '../core/runs/holder.js';
import type { Session } from '../core/runs/run.js';

/** What the record asks of its holder, as it stood when the work began. */
export interface Assignment {
  record: IssueRecord;
  holder: Holder;
  session: Session;
  step: Step;
  /** What `pr-remediate` has to deal with. Feedback that came after the claim is the next run's. */
  feedback: Feedback[];
}

/** Undefined if the lock is not this process's. */
export function assignmentIn(
  record: IssueRecord | undefined,
  nonce: string,
  place: Place,
): Assignment | undefined {
  const holder = record?.holder;
  if (!record || holder?.nonce !== nonce || !isSamePlace(holder.place, place)) return undefined;

  const { run } = record;
  const session = sessionOf(record);

  if (!session || !run || !needsWorker(run.step)) {
    throw new Error(
      `S#${record.id} has no step for an agent to run, so this worker has nothing to do.`,
    );
  }

  const feedback = isShown(run.step, 'feedback') ? feedbackFor(record, holder.version) : [];

  return { record, holder, session, step: run.step, feedback };
}

function isSamePlace(one: Place, other: Place): boolean {
  const identity = (place: Place) =>
    place.runner === 'actions'
      ? [place.runId, place.attempt]
      : [place.host, place.pid, place.started];

  return isDeepStrictEqual(identity(one), identity(other));
}
