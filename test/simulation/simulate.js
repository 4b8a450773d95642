// Runs schedules on several threads, and takes them in order, so that the number of threads
// makes no difference to the result.

import { createHash } from 'node:crypto';
import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { bundle } from './bundle.js';
import { SITUATIONS } from './situations.js';

/** Runs the schedules `seed`, `seed + 1` and so on, and ends early after `failures` have failed. */
export async function simulate(options, onProgress) {
  const coverage = Object.fromEntries(SITUATIONS.map((situation) => [situation, 0]));
  const tally = { ran: 0, coverage, failures: [] };
  const digest = createHash('sha256');

  for await (const { reached, failure, traceDigest } of inOrder(options)) {
    tally.ran += 1;
    for (const situation of SITUATIONS) if (reached.has(situation)) coverage[situation] += 1;
    if (failure) tally.failures.push(failure);
    digest.update(traceDigest);

    onProgress?.(tally, failure);
    if (tally.failures.length === options.failures) break;
  }

  return { ...tally, digest: digest.digest('hex') };
}

async function* inOrder({ seed, schedules, jobs, bug }) {
  const url = await bundle(bug);
  const stride = Math.min(jobs, schedules);
  const threads = [];

  try {
    for (let first = seed; first < seed + stride; first++) {
      const worker = new Worker(url, { workerData: { first, stride, end: seed + schedules } });
      threads.push({ worker, messages: on(worker, 'message') });
    }

    for (let index = 0; index < schedules; index++) {
      const { value } = await threads[index % stride].messages.next();
      yield value[0];
    }
  } finally {
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }
}
