// Runs a step that Shipper does itself, and releases its lock.

import pRetry from 'p-retry';
import { merge, prOpen, split } from '../../core/pipeline/steps.js';
import type { PullSnapshot } from '../../core/ports/snapshot.js';
import { factsOf } from '../../core/pulls/facts.js';
import type { IssueRecord } from '../../core/record/record.js';
import { log, type Transition } from '../../core/record/transition.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { fail, setState } from '../../core/runs/queue.js';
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
      fail(record, { cause: 'github_refused', message: done }, moment);
      return reportRun(context, record, moment);
    }

    setState(record, { status: 'succeeded' }, moment);
    log(record, moment, { event: 'accepted', detail: run.step });
    done(record, moment);
  };

  // After an early review the issue may have only CI left to wait for.
  const isReviewed = held.run?.step === prOpen.name && factsOf(held).reviewed;
  await (isReviewed ? endHold(context, held, end) : transact(context, held.id, end));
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
