// The settle job. It has no claimant, so the next step gets a run of its own.

import { settleRun } from '../operations/commands/settle-run.js';
import { lastSeen } from '../operations/record/transact.js';
import { assignmentFromInputs, openJob } from './job.js';
import { showStatus } from './output.js';

export async function settlePhase(): Promise<void> {
  const { id, nonce } = assignmentFromInputs();
  const { context } = await openJob();

  await settleRun(context, id, nonce);

  const record = await lastSeen(context, id);
  if (record) await showStatus(record);
}
