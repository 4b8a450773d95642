// Waits out a short overload or outage. The turn is taken again in the same conversation and attempt.

import pRetry from 'p-retry';
import type { TurnEnd } from '../../agents/agent.js';
import type { StepContext } from '../step-context.js';

/** About two minutes in all. After that the step is parked, which costs no runner time. */
const RETRIES = 5;
const FIRST_WAIT_MS = 4000;

class Unavailable extends Error {}

export function retryingModel(
  { job, watcher, log }: StepContext,
  takeTurn: (isRetry: boolean) => Promise<TurnEnd>,
): Promise<TurnEnd> {
  async function tryTurn(number: number): Promise<TurnEnd> {
    const end = await takeTurn(number > 1);
    const mayPassSoon = end.kind === 'failed' && end.cause === 'model_unavailable' && !end.resetsAt;
    if (!mayPassSoon || number > RETRIES) return end;

    log(`Waiting, and then trying again (${number} of ${RETRIES}). ${end.message}`);
    throw new Unavailable();
  }

  return pRetry(tryTurn, {
    retries: RETRIES,
    minTimeout: job.firstRetryMs ?? FIRST_WAIT_MS,
    signal: watcher.stop,
    shouldRetry: ({ error }) => error instanceof Unavailable,
  });
}
