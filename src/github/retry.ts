// Octokit's own plugins do not fit: one repeats a POST whose reply was lost, and the other keeps
// comments three seconds apart, which every job would pay for.

import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { Refusal } from '../core/refusal.js';
import { explain, isRateLimit, readFailure, type Request } from './failure.js';

interface RetryLimits {
  retryDelayMs: number;
  rateLimitWaitMs: number;
}

const MAX_ATTEMPTS = 3;

export function withRetries<T>(
  request: Request,
  { retryDelayMs, rateLimitWaitMs }: RetryLimits,
  send: () => Promise<T>,
): Promise<T> {
  let waitLeftMs = rateLimitWaitMs;

  async function attempt(): Promise<T> {
    try {
      return await send();
    } catch (error) {
      throw new Refusal('github_error', explain(request, readFailure(error)), { cause: error });
    }
  }

  return pRetry(attempt, {
    minTimeout: retryDelayMs,
    randomize: true,

    // GitHub says how long a rate limit lasts, so that wait takes the place of the usual pause.
    shouldConsumeRetry: ({ error }) => !isRateLimit(error),

    async shouldRetry({ error, attemptNumber }) {
      const failure = readFailure(error.cause);
      if (attemptNumber === MAX_ATTEMPTS || failure.kind === 'rejection') return false;
      if (failure.kind === 'outage') return request.repeatable;
      if (failure.waitMs > waitLeftMs) return false;

      // A request that met a rate limit was not carried out, so any kind may be sent again.
      waitLeftMs -= failure.waitMs;
      await sleep(Math.max(failure.waitMs, retryDelayMs));
      return true;
    },
  });
}
