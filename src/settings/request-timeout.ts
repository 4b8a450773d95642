import { Refusal } from '../core/refusal.js';

/** How long GitHub or the remote may take to answer, in milliseconds, if that has been set. */
export function requestTimeoutIn(env: NodeJS.ProcessEnv): number | undefined {
  const text = env.SHIPPER_REQUEST_TIMEOUT_SECONDS;
  if (!text) return undefined;

  const seconds = Number(text);
  if (seconds > 0 && seconds <= 3600) return Math.ceil(seconds * 1000);

  throw new Refusal(
    'invalid_input',
    `SHIPPER_REQUEST_TIMEOUT_SECONDS is "${text}". Set it to a number above 0 and up to 3600.`,
  );
}
