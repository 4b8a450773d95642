// Runs what the repository supplies: its install command, its checks and its hooks.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Halt } from './halt.js';
import { runSupervised } from './process/run.js';
import { redact } from './secrets.js';
import type { Shift } from './shift.js';
import type { Workspace } from './workspace/workspace.js';

interface Script {
  command: string;
  args: string[];
  cwd: string;
  limit: 'checkTimeoutMinutes' | 'hookTimeoutMinutes';
}

/** How it failed, as the rest of a sentence and with its last output. Undefined if it passed. */
type Failure = string | undefined;

export function runCommand(shift: Shift, line: string, { path }: Workspace): Promise<Failure> {
  return run(shift, { command: 'sh', args: ['-c', line], cwd: path, limit: 'checkTimeoutMinutes' });
}

export async function install(shift: Shift, workspace: Workspace): Promise<void> {
  const { installCommand } = shift.job.settings;
  if (!installCommand) return;

  shift.say(`Installing: ${installCommand}`);
  const failure = await runCommand(shift, installCommand, workspace);

  if (failure) {
    throw Halt.failed('install_failed', `The install command \`${installCommand}\` ${failure}`);
  }
}

/** Hooks come from the trusted checkout, so an agent cannot change the ones that run. */
export async function runHook(shift: Shift, moment: 'pre' | 'post'): Promise<void> {
  const name = `.shipper/hooks/${moment}-${shift.step}`;
  const command = join(shift.job.checkout, name);
  if (!existsSync(command)) return;

  shift.say(`Running ${name}.`);
  const cwd = shift.folders.workspace;
  const failure = await run(shift, { command, args: [], cwd, limit: 'hookTimeoutMinutes' });

  if (failure) throw Halt.failed('hook_failed', `The hook \`${name}\` ${failure}`);
}

async function run(shift: Shift, { limit, ...script }: Script): Promise<Failure> {
  const { record, step, holder, job } = shift;
  shift.watch.throwIfStopped();

  const minutes = job.settings[limit];
  const timeoutMs = minutes > 0 ? minutes * 60_000 : undefined;
  const env = {
    SHIPPER_ISSUE: String(record.id),
    SHIPPER_STEP: step,
    SHIPPER_BRANCH: holder.branch ?? record.branch?.name ?? '',
  };

  const ran = await runSupervised({ ...script, env, timeoutMs }, shift.supervision);
  const tail = redact(ran.tail, shift.secrets);
  const output = tail && `\n\n${tail}`;

  switch (ran.end) {
    case 'stopped':
      throw Halt.stopped();
    case 'timeout':
      return `did not finish within ${minutes} minutes (\`${limit}\`).${output}`;
    case 'unstartable':
      return `could not be started. It must be executable, and begin with a \`#!\` line.${output}`;
    case 'exited':
      if (ran.exitCode === 0) return undefined;
      return `failed with exit status ${ran.exitCode ?? 'unknown'}.${output}`;
  }
}
