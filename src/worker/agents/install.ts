// Finds an agent's CLI, and on a runner installs the pinned version when there is none.

import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Cli, TurnEnd } from '../../agents/agent.js';
import { installCommand } from '../../agents/install-command.js';
import { howToSignIn } from '../../agents/model-failure.js';
import { failure } from '../../agents/turn-end.js';
import type { ProgramEnd } from '../../core/ports/program.js';
import { pickVariables } from '../environment.js';
import { findProgram } from '../process/find-program.js';
import { runSupervised, type Supervision } from '../process/run.js';
import type { Host } from './host.js';

const INSTALL_TIMEOUT_MS = 5 * 60_000;

/**
 * The npm on the PATH is the project's: of any version, on any Node, with any settings. So it only
 * unpacks, and Shipper runs the one script that is needed.
 */
const NPM_OPTIONS = [
  ...['--global', '--ignore-scripts', '--include=optional', '--engine-strict=false'],
  ...['--no-audit', '--no-fund'],
];

/** The program's path, or why there is none. */
export async function findOrInstall(
  cli: Cli,
  host: Host,
  supervision: Supervision,
): Promise<string | TurnEnd> {
  const onPath = findProgram(cli.program, host.env.PATH);
  if (onPath) return onPath;

  if (host.installDir === undefined) {
    return failure(
      'agent_unstartable',
      `${cli.name} is not installed: there is no \`${cli.program}\` on the PATH. ` +
        `Install it with \`${installCommand(cli)}\`.`,
    );
  }

  // A machine without the program has no login either, so installing it would be wasted time.
  if (!cli.credentials.some((name) => host.env[name])) {
    return failure('authentication', `${cli.name} has no credential. ${howToSignIn(cli)}`);
  }

  const folder = join(host.installDir, `${cli.program}-${cli.version}`);
  const installed = join(folder, 'bin', cli.program);
  if (findProgram(installed)) return installed;

  return (await install(cli, folder, host, supervision)) ?? installed;
}

async function install(cli: Cli, folder: string, host: Host, supervision: Supervision) {
  const pinned = `${cli.npmPackage}@${cli.version}`;
  const timeoutMs = host.installTimeoutMs ?? INSTALL_TIMEOUT_MS;
  await mkdir(folder, { recursive: true });
  supervision.log.write(`Installing ${pinned}\n`);

  // The package is Shipper's own choice, and the sandbox must not be able to change it.
  const env = pickVariables(host.env, ['NPM_CONFIG_*', 'npm_config_registry']);
  const run = (command: string, args: string[], cwd: string) =>
    runSupervised({ command, args, cwd, env, timeoutMs }, { ...supervision, sandbox: undefined });

  // Outside the workspace, so that the repository's own .npmrc cannot choose what is installed.
  let ran = await run('npm', ['install', '--prefix', folder, ...NPM_OPTIONS, pinned], folder);
  if (hasSucceeded(ran) && cli.installScript) {
    const installed = join(folder, 'lib', 'node_modules', cli.npmPackage);
    ran = await run(process.execPath, [cli.installScript], installed);
  }
  if (hasSucceeded(ran)) return undefined;

  await rm(folder, { recursive: true, force: true });
  if (ran.end === 'stopped') return { kind: 'stopped' } as const;

  const why =
    ran.end === 'timeout'
      ? `did not finish within its limit of ${timeoutMs / 1000} seconds.`
      : `failed:\n\n${ran.tail}`;
  return failure('install_failed', `\`npm install ${pinned}\` ${why}`, ran.end !== 'unstartable');
}

function hasSucceeded({ end, exitCode }: ProgramEnd): boolean {
  return end === 'exited' && exitCode === 0;
}
