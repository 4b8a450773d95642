// What a workflow run's last job does.

import { isPullOwed } from '../../core/pulls/open.js';
import { post } from '../../core/record/transition.js';
import { catchUp } from '../catch-up/catch-up.js';
import type { Context } from '../context.js';
import { followThrough } from '../follow-through/follow-through.js';
import { openPullEarly } from '../own-steps/open-pull.js';
import { project } from '../projection/project.js';
import { transact } from '../record/transact.js';
import { Postponed } from '../settle/plan.js';
import { settle } from '../settle/settle.js';

/** After an early review it also opens the pull request, which would otherwise need a job of its own. */
export async function settleRun(context: Context, id: number, nonce: string): Promise<void> {
  const record = await settle(context, id, nonce).catch(async (error: unknown) => {
    if (error instanceof Postponed) await sayWhyLate(context, id, error);
    throw error;
  });
  if (record && isPullOwed(record) && !context.paused) await openPullEarly(context, record);

  // A push that came during the review was not taken in, and its event has come and gone.
  const caughtUp = record?.order?.kind === 'review' ? await catchUp(context, id) : undefined;
  await followThrough(context, id, caughtUp?.known);
}

/** The status would otherwise say for an hour that the agent is at work. */
async function sayWhyLate(context: Context, id: number, { message }: Postponed): Promise<void> {
  await transact(context, id, (record, moment) => {
    post(record, moment, { kind: 'comment', text: message });
  });
  await project(context, id);
}
