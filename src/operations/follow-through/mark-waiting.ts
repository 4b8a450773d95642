// Notes why a queued run has not been given a runner.

import { isClaimable } from '../../core/pipeline/status.js';
import type { IssueRecord } from '../../core/record/record.js';
import { capWait, type RunWait, waitOfRun } from '../../core/runs/run.js';
import type { Context } from '../context.js';
import { transact } from '../record/transact.js';

export const SLOT: RunWait = { reason: 'slot' };

export async function markWaiting(context: Context, id: number, wait: RunWait): Promise<void> {
  await transact(context, id, (record) => noteWait(record, wait));
}

export function noteWait(record: IssueRecord, wait: RunWait): void {
  if (record.run?.status === 'queued' && isClaimable(record)) record.run.wait = wait;
}

/** Each change costs a push and an edit. A long queue at a cap would make two for every issue each day. */
export function isWorthNoting({ run }: IssueRecord, { reason }: RunWait): boolean {
  return waitOfRun(run)?.reason !== reason && !(reason === 'slot' && capWait(run));
}
