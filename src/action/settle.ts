// The settle job. It has no claimant, so the next step gets a run of its own.

import { followThrough } from '../operations/follow-through/follow-through.js';
import { settle } from '../operations/settle/settle.js';
import { recordOf } from '../operations/record/transact.js';
import { assignmentFromInputs, openJob } from './job.js';
import { showStatus } from './output.js';

export async function settlePhase(): Promise<void> {
  const { id, nonce } = assignmentFromInputs();
  const { context } = await openJob();

  await settle(context, id, nonce);
  await followThrough(context, id);
  await showStatus(await recordOf(context, id));
}
