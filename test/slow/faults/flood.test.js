// It reads /proc, so it needs Linux.

import { readFileSync } from 'node:fs';
import { LIMITS } from '../../../src/core/limits.js';
import { localPipeline } from '../../support/pipeline.js';
import { someOf } from '../../support/sample.js';
import { until } from '../../support/scratch.js';

const MAX_MEGABYTES = 200;
const SECRET = 'a-secret-of-some-length';

const floodingTurn = (_, { accept, childProcess, data }) => {
  const script = `echo first; ${data.flood} | head -c 1000000000; echo; echo last`;
  childProcess.execSync(script, { stdio: 'inherit' });
  return accept();
};

/** The most that the process has ever held, or undefined once it has ended. */
function peakMegabytes(pid) {
  try {
    return /VmHWM:\s*(\d+) kB/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;
  } catch {
    return undefined;
  }
}

async function lastPeak(pid) {
  let peak;

  await until(() => {
    const latest = peakMegabytes(pid);
    peak = latest ?? peak;
    return latest === undefined;
  }, 600_000);
  return peak;
}

const FLOODS = [
  ['in lines', `yes 'a line of output with ${SECRET} and some more words in it'`],
  ['without a line break', `tr '\\0' x < /dev/zero`],
];

test.each(someOf(FLOODS, 1))(
  'an agent that prints 1 GB %s keeps the supervisor and the CLI under 200 MB',
  async (_, flood) => {
    const steps = { groom: floodingTurn };
    const env = { MODEL_API_KEY: SECRET };
    const { shipper, record } = await localPipeline({ steps, data: { flood }, env });

    const watching = shipper('groom', 1);
    const supervisor = await until(() => record().holder?.place.pid);
    const peaks = await Promise.all([supervisor, watching.pid].map(lastPeak));

    expect((await watching).exitCode).toBe(0);
    expect(record().stage).toBe('groomed');
    expect(peaks[0]).toBeLessThan(MAX_MEGABYTES);
    expect(peaks[1]).toBeLessThan(MAX_MEGABYTES);

    const { stdout: log } = await shipper('logs', 1);
    const landmarks = log.match(/^(first|last)$|bytes were cut here/gm);
    expect(landmarks).toEqual(['first', 'bytes were cut here', 'last']);
    expect(log.length).toBeLessThanOrEqual(LIMITS.logBytes);
    expect(log.includes(SECRET)).toBe(false);
  },
  600_000,
);
