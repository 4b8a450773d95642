// Runs what the repository supplies: its install command, its checks and its hooks.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { permissionsOf } from '../core/pipeline/permissions.js';
import { EarlyExit } from './early-exit.js';
import { runSupervised } from './process/run.js';
import { redact } from './secrets.js';
import type { StepContext } from './step-context.js';
import type { Workspace } from './workspace/workspace.js';

interface Script {
  /** Of its section in the log. */
  title: string;
  command: string;
  args: string[];
  cwd: string;
  env?: Record<string, string>;
  reads?: string[];
  limit: 'checkTimeoutMinutes' | 'hookTimeoutMinutes';
}

/** How it failed, as the rest of a sentence and with its last output. Undefined if it passed. */
export type Failure = string | undefined;

export function runCommand(
  context: StepContext,
  line: string,
  { path }: Workspace,
  env?: Script['env'],
): Promise<Failure> {
  return run(context, {
    title: line,
    command: 'sh',
    args: ['-c', line],
    cwd: path,
    env,
    limit: 'checkTimeoutMinutes',
  });
}

/** Hooks come from the trusted checkout, so an agent cannot change the ones that run. */
export async function runHook(context: StepContext, moment: 'pre' | 'post'): Promise<void> {
  const name = `.shipper/hooks/${moment}-${context.step}`;
  const command = join(context.job.checkout, name);
  if (!existsSync(command)) return;
  if (!permissionsOf(context.record, context.job.settings).runsCode) {
    context.log(`Skipping ${name}, because this work comes from outside the repository.`);
    return;
  }

  context.log(`Running ${name}.`);
  const cwd = context.folders.workspace;
  const reads = [command, join(context.job.checkout, '.shipper')];
  const failure = await run(context, {
    title: name,
    command,
    args: [],
    cwd,
    reads,
    limit: 'hookTimeoutMinutes',
  });

  if (failure) throw EarlyExit.failed('hook_failed', `The hook \`${name}\` ${failure}`);
}

async function run(context: StepContext, { title, limit, ...script }: Script): Promise<Failure> {
  const { record, step, holder, job } = context;
  context.watcher.throwIfStopped();

  const minutes = job.settings[limit];
  const timeoutMs = minutes > 0 ? minutes * 60_000 : undefined;
  const env = {
    ...script.env,
    SHIPPER_ISSUE: String(record.id),
    SHIPPER_STEP: step,
    SHIPPER_BRANCH: holder.branch ?? record.branch?.name ?? '',
  };

  context.startSection(title);
  const ran = await runSupervised({ ...script, env, timeoutMs }, context.supervision);
  const tail = redact(ran.tail, context.secrets);
  const output = tail && `\n\n${tail}`;

  switch (ran.end) {
    case 'stopped':
      throw EarlyExit.stopped();
    case 'timeout':
      return `did not finish within ${minutes} minutes (\`${limit}\`).${output}`;
    case 'unstartable':
      return `could not be started. It must be executable, and begin with a \`#!\` line.${output}`;
    case 'exited':
      if (ran.exitCode === 0) return undefined;
      return `failed with exit status ${ran.exitCode ?? 'unknown'}.${output}`;
  }
}
