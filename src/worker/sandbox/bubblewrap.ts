// Finds bubblewrap, tries it, and says what it is to set up.

import { execa } from 'execa';
import { Refusal } from '../../core/refusal.js';
import { findProgram } from '../process/find-program.js';

const TRIAL_TIMEOUT_MS = 30_000;
const OR_TURN_OFF =
  'To run without a sandbox, set `"sandbox": false`: in .shipper/settings.local.json for your own machine, or in .shipper/settings.json for Actions.';

/** Its own users, processes and network, with no privileges and no terminal. */
const ISOLATION = [
  ...['--unshare-all', '--unshare-user', '--cap-drop', 'ALL'],
  ...['--die-with-parent', '--new-session', '--hostname', 'localhost'],
  ...['--proc', '/proc', '--dev', '/dev', '--setenv', 'TMPDIR', '/tmp'],
  // Root needs no privilege to change the kernel's settings.
  ...(process.getuid?.() === 0 ? ['--ro-bind', '/proc/sys', '/proc/sys'] : []),
];

export function findBubblewrap(env: NodeJS.ProcessEnv, platform = process.platform): string {
  if (platform !== 'linux') throw unavailable('it needs Linux.', 'Run workers on Linux.');

  const program = findProgram('bwrap', env.PATH);
  if (program) return program;

  throw unavailable(
    'there is no `bwrap` on the PATH.',
    'Install bubblewrap, for example with `sudo apt-get install bubblewrap`. ' +
      'On Actions, `shipper init` updates the workflow to do that.',
  );
}

/** What to put before a command so that it runs in the sandbox. */
export function bubblewrapCommand(program: string, options: string[], cwd: string): string[] {
  return [program, ...ISOLATION, ...options, '--chdir', cwd, '--'];
}

export async function tryBubblewrap(program: string, mounts: string[]): Promise<void> {
  const args = [...bubblewrapCommand(program, mounts, '/').slice(1), '/bin/sh', '-c', ':'];
  const options = { env: {}, extendEnv: false, reject: false, timeout: TRIAL_TIMEOUT_MS };

  const { failed, stderr, shortMessage } = await execa(program, args, options);
  if (!failed) return;

  throw unavailable(
    `bubblewrap said: ${stderr || (shortMessage ?? '')}`,
    'It needs user namespaces. On Ubuntu, run ' +
      '`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`. ' +
      "In a container, the container's own settings must allow them.",
  );
}

function unavailable(cause: string, fix: string): Refusal {
  return new Refusal('unsupported', `The sandbox cannot start: ${cause}\n${fix} ${OR_TURN_OFF}`);
}
