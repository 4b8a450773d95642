// Requesting a run, changing its state, and the conversation that goes with it.

import { dropQuestions } from '../inbox/inbox.js';
import type { Step } from '../pipeline/names.js';
import { ask, definitionOf, needsWorker } from '../pipeline/steps.js';
import { sessionOf, standingRound } from '../questions/rounds.js';
import type { Actor, Origin } from '../record/actor.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment } from '../record/transition.js';
import type { FailureCause } from './outcome.js';
import { hasFailed, inState, type Run, type RunState } from './run.js';

/** Requests a step. A session that the same step left unfinished goes on. */
export function queue(record: IssueRecord, step: Step, by: Actor, moment: Moment): void {
  const { now, newId, rules } = moment;
  const { interrupts } = definitionOf(step);
  const id = `run-${record.id}-${newId()}`;

  if (interrupts && hasFailed(record.run)) record.interrupted = record.run;
  record.run = { id, step, by, runner: rules.runner, status: 'queued', since: now, started: false };

  if (needsWorker(step)) {
    // Any other step may change what that conversation remembers.
    if (!interrupts && sessionOf(record)?.step !== step) endSessions(record);
    if (sessionOf(record)?.step !== step) {
      record.sessions.push({
        id: `sess-${newId('session')}`,
        step,
        version: record.version,
        savedAt: now,
      });
    }
  }

  const session = needsWorker(step) ? sessionOf(record) : undefined;
  if (session) session.owner = ownerFrom(by);
  log(record, moment, {
    event: 'requested',
    by: by.name,
    detail: step,
    run: id,
    session: session?.id,
  });
}

/** Replaces `record.run`, so a copy from before is out of date. */
export function setState(record: IssueRecord, state: RunState, { now }: Moment): void {
  if (record.run) record.run = inState(record.run, state, now);
}

export function fail(
  record: IssueRecord,
  { cause, message }: { cause: FailureCause; message: string },
  moment: Moment,
): void {
  if (!record.run) return;

  record.run.message = message;
  setState(record, { status: 'failed', cause }, moment);
  log(record, moment, { event: 'failed', detail: `${record.run.step}: ${cause}` });
}

/** The run that has been requested and has no result yet. */
export function runUnderWay({ run }: IssueRecord): Run | undefined {
  return run && ['queued', 'running', 'awaiting_answer'].includes(run.status) ? run : undefined;
}

/** The step that is taking the issue further, which one that only interrupts is not. */
export function stepUnderWay(record: IssueRecord): Step | undefined {
  const step = runUnderWay(record)?.step;
  return step && !definitionOf(step).interrupts ? step : undefined;
}

/** A person has gone on to something else, so neither the failure nor a question behind it waits. */
export function forgetFailure(record: IssueRecord): void {
  delete record.interrupted;
  if (!hasFailed(record.run)) return;

  if (record.run.step === ask.name) dropQuestions(record);
  delete record.run;
}

/** Once a step that interrupts is over, the issue is as it found it. Its own failure shows first. */
export function endInterruption(record: IssueRecord): void {
  const { run, interrupted } = record;
  record.sessions = record.sessions.filter(({ step }) => !definitionOf(step).interrupts);

  if (run?.step === ask.name && run.status === 'stopped') dropQuestions(record);
  if (!interrupted || hasFailed(run)) return;

  record.run = interrupted;
  delete record.interrupted;
}

export function endSession(record: IssueRecord): void {
  withdrawQuestions(record);
  record.sessions.pop();
}

export function endSessions(record: IssueRecord): void {
  while (record.sessions.length > 0) endSession(record);
}

export function withdrawQuestions(record: IssueRecord): void {
  const round = standingRound(record);
  if (round?.questions.some((asked) => !asked.answer)) round.withdrawn = true;
}

export function ownerFrom({ origin }: Actor): Origin | undefined {
  return origin === 'label' || origin === 'event' ? undefined : origin;
}

/** The issue of a run's id, which lets a client find it without a listing. */
export function issueOfRun(runId: string): number | undefined {
  const [, id] = /^run-(\d+)-\w+$/.exec(runId.trim()) ?? [];
  return id === undefined ? undefined : Number(id);
}
