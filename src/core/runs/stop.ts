// Pausing and stopping. A stop is a request in the record; settle is what makes it a fact.

import { refuseFinal } from '../pipeline/stages.js';
import { factsOf, noteFacts } from '../pulls/facts.js';
import type { IssueRecord } from '../record/record.js';
import { announce, log, type Moment } from '../record/transition.js';
import { Refusal } from '../refusal.js';
import type { Holder, Inspection } from './holder.js';
import { endModelWait } from './model-wait.js';
import { runUnderWay, setState, withdrawQuestions } from './queue.js';

/** Returns whether that changed anything, as `resume` does. */
export function pause(record: IssueRecord, by: string, moment: Moment): boolean {
  refuseFinal(record);
  if (record.pause) return false;

  record.enrolledAt ??= moment.now;
  record.pause = { by, at: moment.now, version: record.version };
  log(record, moment, { event: 'paused', by });
  return true;
}

/** Ends a pause, and a wait for the model. */
export function resume(record: IssueRecord, by: string, moment: Moment): boolean {
  const wasWaiting = endModelWait(record, moment, by);
  if (!record.pause) return wasWaiting;

  if (record.pause.cap) record.used[record.pause.cap] = 0;
  Object.assign(record, record.edit);
  delete record.edit;
  delete record.pause;
  log(record, moment, { event: 'resumed', by });
  return true;
}

/** Clears the goal and any queued work, and tells a worker to end. */
export function stop(
  record: IssueRecord,
  by: string,
  moment: Moment,
): 'asked' | 'cleared' | 'idle' {
  const run = runUnderWay(record);
  if (!run && !record.goal && !factsOf(record).agreedBy) return 'idle';

  delete record.goal;
  noteFacts(record, { agreedBy: undefined });

  if (record.holder) {
    if (!record.holder.stop) log(record, moment, { event: 'stop_requested', by });
    record.holder.stop ??= { force: false, by, at: moment.now, version: record.version };
    return 'asked';
  }

  if (run) {
    run.evidence = 'No worker was running.';
    setState(record, { status: 'stopped' }, moment);
    withdrawQuestions(record);
  }
  log(record, moment, { event: 'stopped', by });
  return 'cleared';
}

export function forceStop(record: IssueRecord, holder: Holder, by: string, moment: Moment): void {
  stop(record, by, moment);

  holder.stop = { version: record.version, ...holder.stop, force: true, by, at: moment.now };
  delete holder.cleanupFailure;
  log(record, moment, { event: 'force_stop_confirmed', by });
}

/** Gives up on a holder whose end cannot be shown. One that lives must resist a stop first. */
export function abandon(
  record: IssueRecord,
  holder: Holder,
  { by, inspection }: { by: string; inspection: Inspection },
  moment: Moment,
): void {
  if (inspection.state === 'alive' && !holder.cleanupFailure) throw whyLocked(holder, inspection);

  stop(record, by, moment);
  holder.abandonedBy = by;
  log(record, moment, { event: 'abandoned', by, detail: inspection.evidence });
}

/** Why `unlock` has not settled this holder, and what would. */
export function whyLocked({ cleanupFailure }: Holder, inspection: Inspection): Refusal {
  const { state, evidence } = inspection;

  if (state === 'alive' && !cleanupFailure) {
    return new Refusal(
      'busy',
      `The worker is alive. ${evidence} End it with \`/shipper stop\`, or with ` +
        '`/shipper force-stop` if it does not react.',
    );
  }
  if (state === 'ended' && !cleanupFailure) {
    return new Refusal(
      'busy',
      `The worker has ended, but Shipper cannot save its result just now. ${evidence} Try ` +
        '`/shipper unlock` again later. `/shipper unlock --abandon` gives up its unsaved work.',
    );
  }
  return new Refusal(
    'cleanup_failed',
    `The lock stays, because the worker is not known to be gone. ${evidence} ` +
      'Check its machine, and if it is gone use `/shipper unlock --abandon`.',
  );
}

/** People are told once. The status always has the latest evidence. */
export function failCleanup(record: IssueRecord, nonce: string, evidence: string, moment: Moment) {
  const { holder } = record;
  if (holder?.nonce !== nonce) return;

  const isNews = !holder.cleanupFailure;
  holder.cleanupFailure = evidence;
  if (isNews) announce(record, moment, 'cleanup_failed', cleanupFailureText(evidence));
}

export function cleanupFailureText(evidence: string): string {
  return (
    `Cleanup failed: the worker is not known to have stopped, so the lock stays. ${evidence} ` +
    'When the worker has ended, `/shipper unlock` saves its work and releases the lock. If Shipper ' +
    'cannot see that it has ended, check its machine yourself and use `/shipper unlock --abandon`.'
  );
}
