import pTimeout from 'p-timeout';
import { Refusal } from '../core/refusal.js';
import { LONGEST_CALL_SECONDS } from './tools.js';

/** Leaves time to send the result. */
const CEILING_MS = (LONGEST_CALL_SECONDS - 2) * 1000;

/** `spentMs` went on loading the operations, which on a busy machine can take seconds. */
export function callLimitMs(env: NodeJS.ProcessEnv, spentMs: number): number | Refusal {
  const text = env.SHIPPER_MCP_WAIT_SECONDS;
  const seconds = text ? Number(text) : Infinity;
  if (seconds > 0) return Math.min(seconds * 1000, Math.max(0, CEILING_MS - spentMs));

  return new Refusal(
    'invalid_input',
    `SHIPPER_MCP_WAIT_SECONDS is "${text ?? ''}". Set it to a number above 0 and up to ` +
      `${LONGEST_CALL_SECONDS} in the client's configuration, or remove it.`,
  );
}

/** Undefined if the work takes longer. It goes on all the same. */
export function within<Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> {
  // The library refuses a limit of 0.
  return pTimeout(work, { milliseconds: Math.max(1, ms), fallback: () => undefined });
}
