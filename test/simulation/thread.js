// One thread's share of the seeds. It sends a message for each schedule.

import { createHash } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';
import { runSchedule } from './schedule.js';

const { first, stride, end } = workerData;

for (let seed = first; seed < end; seed += stride) {
  const { violation, trace, reached } = await runSchedule(seed);

  parentPort.postMessage({
    reached,
    failure: violation && { seed, ...violation, trace: readable(trace) },
    traceDigest: createHash('sha256').update(JSON.stringify(trace)).digest('hex'),
  });
}

function readable(trace) {
  const line = ({ at, who, text }) =>
    `${new Date(at).toISOString().slice(11, 21)}  ${who.padEnd(14)} ${text.replaceAll('\n', ' ⏎ ')}`;

  return trace.map(line).join('\n');
}
