// Reads that the agent can work without, so that none of them waits out an outage.

import pTimeout from 'p-timeout';
import { messageOf } from '../core/refusal.js';
import type { StepContext } from './step-context.js';

const TIMEOUT_MS = 30_000;

export async function optional<T>(context: StepContext, what: string, request?: Promise<T>) {
  if (!request) return undefined;

  try {
    return await unlessSlow(context, () => request);
  } catch (error) {
    context.watcher.throwIfStopped();
    context.log(`Going on without ${what}: ${messageOf(error)}`);
    return undefined;
  }
}

/** The signal tells `read` that nobody waits for it any longer. */
export function unlessSlow<T>({ watcher }: StepContext, read: (signal: AbortSignal) => Promise<T>) {
  const givenUp = new AbortController();
  const signal = AbortSignal.any([watcher.stop, givenUp.signal]);

  return pTimeout(read(signal), {
    milliseconds: TIMEOUT_MS,
    message: `no reply within ${TIMEOUT_MS / 1000} seconds`,
    signal,
  }).finally(() => givenUp.abort());
}
