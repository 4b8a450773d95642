import { delimiter, resolve } from 'node:path';
import { ACCEPT, workBench } from '../test/support/work-bench.js';
import { ENVIRONMENT, medians, nodeStart, TIMES_NODE } from './timing.js';

const PATH = ENVIRONMENT.PATH + delimiter + resolve('.tools/conda/bin');

/** The work phase of a step that installs, writes a file and is verified. */
async function timeStep(sandbox) {
  const run = ['sh', '-c', `echo done > feature; echo '${JSON.stringify(ACCEPT)}'`];
  const bench = await workBench({
    step: 'implement',
    settings: { sandbox, commands: { default: { run } }, installCommand: 'true', checks: ['true'] },
    job: { env: { ...ENVIRONMENT, PATH } },
    pollMs: 5000,
  });

  const start = performance.now();
  const { result } = await bench.work();

  if (result.kind !== 'report') throw new Error(`The step failed: ${result.message}`);
  return performance.now() - start;
}

export async function sandboxCost() {
  if (process.platform !== 'linux') return [];

  const { node, inside, outside } = await medians({
    node: nodeStart,
    inside: () => timeStep(true),
    outside: () => timeStep(false),
  });

  const what = 'What the sandbox adds to a step that installs, writes and is verified';
  return [{ what, value: (inside - outside) / node, atMost: 15, unit: TIMES_NODE }];
}
