// Finds an agent's CLI, and on a runner installs the pinned version when there is none.

import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Cli, TurnEnd } from '../../agents/agent.js';
import { howToSignIn } from '../../agents/model-failure.js';
import { failure } from '../../agents/turn-end.js';
import { pickVariables } from '../environment.js';
import { findProgram } from '../process/find-program.js';
import { runSupervised, type Supervision } from '../process/run.js';
import type { Host } from './host.js';

const INSTALL_TIMEOUT_MS = 5 * 60_000;

/** The program's path, or why there is none. */
export async function findOrInstall(
  cli: Cli,
  host: Host,
  supervision: Supervision,
): Promise<string | TurnEnd> {
  const onPath = findProgram(cli.program, host.env.PATH);
  if (onPath) return onPath;

  const pinned = `${cli.npmPackage}@${cli.version}`;
  if (host.installDir === undefined) {
    return failure(
      'agent_unstartable',
      `${cli.name} is not installed: there is no \`${cli.program}\` on the PATH. ` +
        `Install it with \`npm install --global ${pinned}\`.`,
    );
  }

  // A machine without the program has no login either, so installing it would be wasted time.
  if (!cli.credentials.some((name) => host.env[name])) {
    return failure('authentication', `${cli.name} has no credential. ${howToSignIn(cli)}`);
  }

  const folder = join(host.installDir, `${cli.program}-${cli.version}`);
  const installed = join(folder, 'bin', cli.program);
  if (findProgram(installed)) return installed;

  return (await install(pinned, folder, host, supervision)) ?? installed;
}

async function install(pinned: string, folder: string, host: Host, supervision: Supervision) {
  const timeoutMs = host.installTimeoutMs ?? INSTALL_TIMEOUT_MS;
  await mkdir(folder, { recursive: true });
  supervision.log.write(`Installing ${pinned}\n`);

  // Outside the workspace, so that the repository's own .npmrc cannot choose what is installed.
  const args = ['install', '--global', '--prefix', folder, '--no-audit', '--no-fund', pinned];
  const env = pickVariables(host.env, ['NPM_CONFIG_*', 'npm_config_registry']);
  const ran = await runSupervised(
    { command: 'npm', args, cwd: folder, env, timeoutMs },
    // The package is Shipper's own choice, and the sandbox must not be able to change it.
    { ...supervision, sandbox: undefined },
  );
  if (ran.end === 'exited' && ran.exitCode === 0) return undefined;

  await rm(folder, { recursive: true, force: true });
  if (ran.end === 'stopped') return { kind: 'stopped' } as const;

  const why =
    ran.end === 'timeout'
      ? `did not finish within its limit of ${timeoutMs / 1000} seconds.`
      : `failed:\n\n${ran.tail}`;
  return failure('install_failed', `\`npm install ${pinned}\` ${why}`, ran.end !== 'unstartable');
}
