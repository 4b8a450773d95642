import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

const SCRIPT = fileURLToPath(new URL('../../scripts/simulate.js', import.meta.url));

/** Runs the script in a process of its own, where it is several times as fast as under Jest. */
export async function runSimulation(options) {
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const { stdout, stderr } = await execa(process.execPath, [SCRIPT, '--json', ...flags], {
    reject: false,
  });

  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

export function neverReached({ coverage }) {
  return Object.keys(coverage).filter((situation) => coverage[situation] === 0);
}
