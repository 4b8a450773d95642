// Actions' client waits three minutes for each of five tries, which is all of a settle job's time,
// and takes no setting or signal. So a call that is late is left behind, and ends with the job.

import pTimeout from 'p-timeout';
import { type GitHub, REQUEST_TIMEOUT_MS } from './client.js';

/** Counted in the time limit of one request, so that one setting changes them all. */
const REQUESTS = {
  download: 4,
  // An upload has no other way to go, so the client gets the time to retry a hang by itself.
  upload: 20,
};
const BYTES_PER_FURTHER_REQUEST = 10 * 2 ** 20;

export function withTimeLimit<T>(
  { access }: GitHub,
  kind: keyof typeof REQUESTS,
  call: Promise<T>,
  bytes = 0,
): Promise<T> {
  const requests = REQUESTS[kind] + bytes / BYTES_PER_FURTHER_REQUEST;
  const limitMs = requests * (access.requestTimeoutMs ?? REQUEST_TIMEOUT_MS);

  const message = `it did not finish within ${Math.ceil(limitMs / 1000)} seconds`;
  return pTimeout(call, { milliseconds: limitMs, message });
}
