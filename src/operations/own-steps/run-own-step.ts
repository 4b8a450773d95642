// The steps that Shipper does itself. Each can be repeated, so after a crash it is simply redone.

import type { IssueRecord } from '../../core/record.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import type { Run } from '../../core/run.js';
import { log, type Transition } from '../../core/transition.js';
import { setStatus } from '../../core/transitions/queue.js';
import { fail } from '../../core/transitions/take.js';
import { isRateLimit } from '../../github/failure.js';
import type { Context } from '../context.js';
import { mergePull } from './merge.js';
import { openPull } from './open-pull.js';
import { reportRun } from '../settle/report-run.js';
import { requeue } from '../settle/settle.js';
import { split } from './split.js';
import { transact } from '../record/transact.js';

const TRIES = 3;

/** Does its outside work, and gives the transition that records it. */
export type OwnStep = (context: Context, record: IssueRecord) => Promise<Transition>;

const OWN_STEPS: Partial<Record<Run['step'], OwnStep>> = {
  'pr-open': openPull,
  merge: mergePull,
  split,
};

export async function runOwnStep(context: Context, held: IssueRecord): Promise<void> {
  const done = await attempt(context, held).catch(async (error: unknown) => {
    await requeue(context, held.id, held.holder?.nonce ?? '');
    throw error;
  });

  await transact(context, held.id, (record, moment) => {
    const { run, holder } = record;
    if (!run || holder?.nonce !== held.holder?.nonce) return;
    delete record.holder;

    if (typeof done === 'string') {
      fail(record, run, { cause: 'github_refused', message: done }, moment);
      return reportRun(context, record, moment);
    }

    setStatus(run, 'succeeded', moment);
    log(record, moment, { event: 'accepted', detail: run.step });
    done(record, moment);
  });
}

/** The transition, or why the step failed. A rate limit is thrown: it only makes the step late. */
async function attempt(context: Context, record: IssueRecord): Promise<Transition | string> {
  const step = record.run && OWN_STEPS[record.run.step];
  if (!step) return 'This step needs an agent.';

  for (let tries = 1; ; tries++) {
    try {
      return await step(context, record);
    } catch (error) {
      if (isRateLimit(error)) throw error;

      const isOutage = error instanceof Refusal && error.code === 'github_error';
      if (!isOutage || tries === TRIES) return messageOf(error);
      await context.clock.sleep(1000 * tries);
    }
  }
}
