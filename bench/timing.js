import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cleanEnvironment, SHIPPER } from '../test/support/shipper.js';

export const ENVIRONMENT = cleanEnvironment();
export const TIMES_NODE = '× `node -e 0`';

/**
 * Each sampler gives one time in milliseconds. They take turns, so that a slow moment of the
 * machine hits them alike, and the first turn only warms the caches.
 */
export async function medians(samplers, rounds = 15) {
  const samples = Object.fromEntries(Object.keys(samplers).map((name) => [name, []]));

  for (let round = 0; round <= rounds; round++) {
    for (const [name, sample] of Object.entries(samplers)) {
      const ms = await sample();
      if (round > 0) samples[name].push(ms);
    }
  }

  const median = (all) => all.sort((a, b) => a - b)[Math.floor(all.length / 2)];
  return Object.fromEntries(Object.entries(samples).map(([name, all]) => [name, median(all)]));
}

/** From the start of a Node process to its end. One that fails must not pass for a quick one. */
async function timeNode(args, { cwd, env } = {}) {
  const start = performance.now();
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...ENVIRONMENT, ...env },
    stdio: 'ignore',
  });
  const [status] = await once(child, 'exit');

  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with status ${status}`);
  return performance.now() - start;
}

export const nodeStart = () => timeNode(['-e', '0']);

export const timeShipper = (cwd, args, env) =>
  timeNode([SHIPPER, ...args.map(String)], { cwd, env });
