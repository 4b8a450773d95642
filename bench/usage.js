// What the Node processes that get `env` use. It reads /proc, so it needs Linux.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../test/support/scratch.js';

export function usageMeter() {
  const file = join(scratchFolder(), 'processes.jsonl');
  const env = {
    NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'probe.cjs'))}`,
    PROBE_FILE: file,
  };

  /** The processor time of all that end during `act`, and the memory of the largest. */
  async function measure(act) {
    writeFileSync(file, '');

    const result = await act();
    const processes = readFileSync(file, 'utf8').split('\n').slice(0, -1).map(JSON.parse);

    return {
      result,
      ms: processes.reduce((sum, { ms }) => sum + ms, 0),
      mb: Math.round(Math.max(0, ...processes.map(({ mb }) => mb))),
    };
  }

  return { env, measure };
}
