import { Refusal } from '../core/refusal.js';
import { LONGEST_CALL_SECONDS } from './tools.js';

/** Loading the operations, and sending the result, count toward the limit too. */
const MARGIN_SECONDS = 2;

export function callLimitMs({ SHIPPER_MCP_WAIT_SECONDS: text }: NodeJS.ProcessEnv) {
  const seconds = text ? Number(text) : Infinity;
  if (seconds > 0) return Math.min(seconds, LONGEST_CALL_SECONDS - MARGIN_SECONDS) * 1000;

  return new Refusal(
    'invalid_input',
    `SHIPPER_MCP_WAIT_SECONDS is "${text ?? ''}". Set it to a number above 0 and up to ` +
      `${LONGEST_CALL_SECONDS} in the client's configuration, or remove it.`,
  );
}

/** Undefined if the work takes longer. It goes on all the same. */
export async function within<Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const expiry = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), ms);
  });

  try {
    return await Promise.race([work, expiry]);
  } finally {
    clearTimeout(timer);
  }
}
