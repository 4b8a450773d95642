// Opens a worker's conversation in the person's own CLI, with their login and their permissions.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import type { AgentDefinition, Cli } from '../../agents/agent.js';
import { HANDOVER } from '../../text/checkout.js';
import { findProgram } from '../process/find-program.js';

export interface Opening {
  cli: Cli;
  reopen: NonNullable<AgentDefinition['reopen']>;
  /** The unpacked conversation, and the id for the person's copy of it. */
  stateDir: string;
  id: string;
  workspace: string;
  env: NodeJS.ProcessEnv;
}

/** A relative folder on the PATH would find the branch's own programs. */
export function findCli({ program }: Cli, env: NodeJS.ProcessEnv) {
  const PATH = (env.PATH ?? '').split(delimiter).filter(isAbsolute).join(delimiter);
  const command = findProgram(program, PATH);

  return command === undefined ? undefined : { command, env: { ...env, PATH } };
}

/** Its exit status, once the person has left it. Undefined if it has no conversation there. */
export async function openAgent(opening: Opening): Promise<number | undefined> {
  const { cli, stateDir, id, workspace, env } = opening;
  const configDir = env[cli.configVariable] || join(homedir(), cli.configFolder);
  const keptDir = `${stateDir}-continued`;
  await mkdir(keptDir, { recursive: true });

  const found = findCli(cli, env);
  const request = { stateDir, keptDir, configDir, id, workspace, handover: HANDOVER };
  const args = await opening.reopen(request);
  if (!found || !args) return undefined;

  // Ctrl-C reaches both programs, and is the agent's to deal with.
  const ignore = () => undefined;
  process.on('SIGINT', ignore);

  try {
    const child = spawn(found.command, args, { cwd: workspace, env: found.env, stdio: 'inherit' });
    await once(child, 'exit');
    return child.exitCode ?? 1;
  } finally {
    process.off('SIGINT', ignore);
  }
}
