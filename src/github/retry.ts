// Octokit's own plugins do not fit: one repeats a POST whose reply was lost, and the other keeps
// comments three seconds apart, which every job would pay for.

import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../core/refusal.js';
import { explain, readFailure, type Request } from './failure.js';

interface Patience {
  retryDelayMs: number;
  rateLimitWaitMs: number;
}

const MAX_ATTEMPTS = 3;

export async function withRetries<T>(
  request: Request,
  { retryDelayMs, rateLimitWaitMs }: Patience,
  send: () => Promise<T>,
): Promise<T> {
  let waitLeftMs = rateLimitWaitMs;

  for (let attempt = 1; ; attempt++) {
    try {
      return await send();
    } catch (error) {
      const failure = readFailure(error);
      const mayRetry = attempt < MAX_ATTEMPTS;

      // A request that met a rate limit was not carried out, so any kind may be sent again.
      if (mayRetry && failure.kind === 'rate-limit' && failure.waitMs <= waitLeftMs) {
        waitLeftMs -= failure.waitMs;
        await sleep(Math.max(failure.waitMs, retryDelayMs));
      } else if (mayRetry && failure.kind === 'outage' && request.repeatable) {
        await sleep(retryDelayMs * attempt * (1 + Math.random()));
      } else {
        throw new Refusal('github_error', explain(request, failure), { cause: error });
      }
    }
  }
}
