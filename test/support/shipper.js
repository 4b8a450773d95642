// Runs the built product as a user would.

import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { scratchFolder } from './scratch.js';

/** This checkout with its committed dist/, unless SHIPPER_UNDER_TEST names another installation. */
export const INSTALLATION =
  process.env.SHIPPER_UNDER_TEST ?? fileURLToPath(new URL('../..', import.meta.url));

export const SHIPPER = join(INSTALLATION, 'bin', 'shipper.js');

/** V8 would optimise fetch's WebAssembly parser in each process, on a core that another test needs. */
export const CHEAP_FETCH = '--liftoff-only';

/** Node's arguments for the CLI. In local mode nothing is fetched, and the flag only slows the start. */
export function cliArguments(env, args) {
  return [...(env.GITHUB_API_URL ? [CHEAP_FETCH] : []), SHIPPER, ...args.map(String)];
}

/** An empty home, and nothing of the developer's own credentials or configuration. */
export function cleanEnvironment(extra = {}) {
  return { PATH: process.env.PATH, HOME: scratchFolder(), GIT_CONFIG_NOSYSTEM: '1', ...extra };
}

/**
 * The CLI in one folder: `const shipper = cliIn(folder); await shipper('status', '1')`. That
 * resolves to execa's result whatever the exit status, and `shipper.json(…)` to the parsed output.
 */
export function cliIn(cwd, extraEnv = {}) {
  const env = cleanEnvironment(extraEnv);

  const shipper = (...args) =>
    execa(process.execPath, cliArguments(env, args), {
      cwd,
      env,
      extendEnv: false,
      reject: false,
      stdin: 'ignore',
    });

  async function json(...args) {
    const { stdout, stderr } = await shipper(...args, '--json');
    if (!stdout) throw new Error(`shipper ${args.join(' ')} printed no JSON: ${stderr}`);
    return JSON.parse(stdout);
  }

  return Object.assign(shipper, { json, env });
}
