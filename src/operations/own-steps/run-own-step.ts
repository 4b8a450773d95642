// Runs a step that Shipper does itself, and releases its lock.

import pRetry from 'p-retry';
import type { PullSnapshot } from '../../core/ports/snapshot.js';
import type { IssueRecord } from '../../core/record.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { merge } from '../../core/steps/merge.js';
import { prOpen } from '../../core/steps/pr-open.js';
import { split } from '../../core/steps/split.js';
import { log, type Transition } from '../../core/transition.js';
import { setStatus } from '../../core/transitions/queue.js';
import { fail } from '../../core/transitions/take.js';
import { isRateLimit } from '../../github/http/failure.js';
import type { Context } from '../context.js';
import { transact } from '../record/transact.js';
import { endHold } from '../settle/end-hold.js';
import { reportRun } from '../settle/report-run.js';
import { requeue } from '../settle/settle.js';
import { mergePull } from './merge.js';
import { openPull } from './open-pull.js';
import { splitIssue } from './split.js';

const RETRIES = 2;

const OWN_STEPS = new Map([
  [prOpen.name, openPull],
  [merge.name, mergePull],
  [split.name, splitIssue],
]);

/** `before` is part of each try, so its outages are treated as the step's own. It may read the pull request. */
export async function runOwnStep(
  context: Context,
  held: IssueRecord,
  before: () => Promise<PullSnapshot | undefined>,
): Promise<void> {
  const done = await attempt(context, held, before).catch(async (error: unknown) => {
    await requeue(context, held.id, held.holder?.nonce ?? '');
    throw error;
  });

  const end: Transition = (record, moment) => {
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
  };

  // With its early results the issue may have only CI left to wait for.
  await (held.early ? endHold(context, held, end) : transact(context, held.id, end));
}

/** The transition, or why the step failed. A rate limit is thrown: it only makes the step late. */
async function attempt(
  context: Context,
  record: IssueRecord,
  before: () => Promise<PullSnapshot | undefined>,
): Promise<Transition | string> {
  const step = record.run && OWN_STEPS.get(record.run.step);
  if (!step) return 'This step needs an agent.';

  try {
    return await pRetry(() => before().then((known) => step(context, record, known)), {
      retries: RETRIES,
      // The wait is on the context's clock, which a simulation replaces.
      minTimeout: 0,
      async shouldRetry({ error, attemptNumber }) {
        if (!isOutage(error)) return false;

        await context.clock.sleep(1000 * attemptNumber);
        return true;
      },
    });
  } catch (error) {
    if (isRateLimit(error)) throw error;
    return messageOf(error);
  }
}

function isOutage(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'github_error' && !isRateLimit(error);
}
