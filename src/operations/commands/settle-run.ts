// What a workflow run's last job does.

import type { Context } from '../context.js';
import { followThrough } from '../follow-through/follow-through.js';
import { runOwnStep } from '../own-steps/run-own-step.js';
import { settle } from '../settle/settle.js';

/** After an early review it also opens the pull request, which would otherwise need a job of its own. */
export async function settleRun(context: Context, id: number, nonce: string): Promise<void> {
  const record = await settle(context, id, nonce, { takesOwnStep: !context.paused });
  if (record?.holder) await runOwnStep(context, record, () => Promise.resolve(undefined));

  await followThrough(context, id);
}
