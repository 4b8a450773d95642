import type { GitHub } from '../http/client.js';

const LOG_TAIL_BYTES = 1024 * 1024;

/** The end of an Actions job's log. */
export async function logTail(
  github: GitHub,
  job: number,
  bytes = LOG_TAIL_BYTES,
): Promise<string> {
  let tail = Buffer.alloc(0);

  await github.download(`actions/jobs/${job}/logs`, async (chunks) => {
    tail = Buffer.alloc(0);
    for await (const chunk of chunks) tail = Buffer.concat([tail, chunk]).subarray(-bytes);
  });
  return tail.toString();
}
