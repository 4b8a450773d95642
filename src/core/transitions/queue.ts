import type { Actor, Origin } from '../actor.js';
import type { Step } from '../names.js';
import { isAgentStep } from '../pipeline.js';
import type { IssueRecord } from '../record.js';
import { standingRound } from '../rounds.js';
import type { Run } from '../run.js';
import { log, type Moment } from '../transition.js';

/** Requests a step. A session that the same step left unfinished goes on. */
export function queue(record: IssueRecord, step: Step, by: Actor, moment: Moment): void {
  const { now, newId, rules } = moment;
  const id = `run-${record.id}-${newId()}`;

  record.run = { id, step, by, runner: rules.runner, status: 'queued', since: now, started: false };

  if (record.session?.step !== step) endSession(record);
  if (isAgentStep(step)) {
    record.session ??= { id: `sess-${newId()}`, step, savedAt: now };
    record.session.owner = ownerFrom(by);
  }

  const ids = { run: id, session: record.session?.id };
  log(record, moment, { event: 'requested', by: by.name, detail: step, ...ids });
}

export function setStatus(run: Run, status: Run['status'], { now }: Moment): void {
  run.status = status;
  run.since = now;
  delete run.waitingForSlot;
  delete run.heldBackUntil;
  delete run.parked;
}

export function forgetFailure(record: IssueRecord): void {
  if (record.run?.status === 'failed' || record.run?.status === 'timed_out') delete record.run;
  delete record.aside?.failed;
}

/** The issue of a run's id, which lets a client find it without a listing. */
export function issueOfRun(runId: string): number | undefined {
  const [, id] = /^run-(\d+)-\w+$/.exec(runId.trim()) ?? [];
  return id === undefined ? undefined : Number(id);
}

export function ownerFrom({ origin }: Actor): Origin | undefined {
  return origin === 'label' || origin === 'event' ? undefined : origin;
}

export function withdrawQuestions(record: IssueRecord): void {
  const round = standingRound(record);
  if (round?.questions.some((asked) => !asked.answer)) round.withdrawn = true;
}

export function endSession(record: IssueRecord): void {
  withdrawQuestions(record);
  delete record.session;
}
