// Octokit's own plugins do not fit: one repeats a POST whose reply was lost, and the other keeps
// comments three seconds apart, which every job would pay for.

import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { Refusal } from '../../core/refusal.js';
import { ACTIONS_LOGIN } from '../../text/marker.js';
import { explain, isDoubtful, readFailure, type Request } from './failure.js';

interface RetryLimits {
  retryDelayMs: number;
  rateLimitWaitMs: number;
  /** How often a doubtful refusal is tried again. */
  refusals: () => number;
}

const MAX_ATTEMPTS = 3;

export function withRetries<T>(
  request: Request,
  { retryDelayMs, rateLimitWaitMs, refusals }: RetryLimits,
  send: (wasRefused: boolean) => Promise<T>,
): Promise<T> {
  let waitLeftMs = rateLimitWaitMs;
  let refused = 0;

  async function attempt(): Promise<T> {
    try {
      return await send(refused > 0);
    } catch (error) {
      throw new Refusal('github_error', explain(request, readFailure(error)), { cause: error });
    }
  }

  return pRetry(attempt, {
    minTimeout: retryDelayMs,
    randomize: true,

    // A rate limit and a refusal each have a wait of their own, in place of the usual pause.
    shouldConsumeRetry: ({ error }) => readFailure(error.cause).kind === 'outage',

    async shouldRetry({ error, attemptNumber }) {
      const failure = readFailure(error.cause);
      if (failure.kind === 'rejection') {
        if (!isDoubtful(request, failure) || refused >= refusals()) return false;

        // A request that was refused was not carried out, so any kind may be sent again.
        await sleep(retryDelayMs * (refusals() > 1 ? 2 ** refused : 0.25));
        refused += 1;
        return true;
      }

      if (attemptNumber - refused === MAX_ATTEMPTS) return false;
      if (failure.kind === 'outage') return request.repeatable;
      if (failure.waitMs > waitLeftMs) return false;

      // Nor was one that met a rate limit.
      waitLeftMs -= failure.waitMs;
      await sleep(Math.max(failure.waitMs, retryDelayMs));
      return true;
    },
  });
}

interface Token {
  token: string;
  login?: string;
  /** GitHub has already accepted it. */
  isProven?: boolean;
}

/**
 * How often a refusal of the token is tried again. An App's token can be refused for some seconds
 * after it was made, and three pauses that double outlast those.
 */
export function retriesOfRefusal({ token, login, isProven }: Token): number {
  return token.startsWith('ghs_') && login !== ACTIONS_LOGIN && !isProven ? 3 : 1;
}
