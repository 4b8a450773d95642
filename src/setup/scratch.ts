// A throwaway workspace in which `doctor` runs the repository's commands, in the sandbox if it is on.

import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Holder } from '../core/holder.js';
import type { ProgramEnd } from '../core/ports/program.js';
import { fetchWholeHistory } from '../git/whole-history.js';
import { sandboxOptions } from '../settings/sandbox.js';
import { allowedEnvironment } from '../worker/environment.js';
import { foldersIn } from '../worker/folders.js';
import { runSupervised, type Supervision } from '../worker/process/run.js';
import { openSandbox, type Sandbox } from '../worker/sandbox/sandbox.js';
import { redact, secretsIn } from '../worker/secrets.js';
import { createWorkspace } from '../worker/workspace/create.js';
import { populate } from '../worker/workspace/populate.js';
import type { Project } from './project.js';

const LINES_SHOWN = 10;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export interface Ran extends Pick<ProgramEnd, 'end' | 'exitCode'> {
  command: string;
  passed: boolean;
  /** Its last lines, without secrets. */
  output: string;
}

export interface ScratchWorkspace {
  run(command: string): Promise<Ran>;
  refusedHosts(): string[];
}

export async function withWorkspace<Result>(
  project: Project,
  base: Holder['base'],
  use: (workspace: ScratchWorkspace) => Promise<Result>,
): Promise<Result> {
  const { settings, env } = project;
  const { revision } = base;
  const tags = await fetchWholeHistory(project, [revision]);

  return inScratch(project, async (scratchDir, sandbox) => {
    const job = { repository: project, env, settings, checkout: project.tree.top };
    const cwd = foldersIn(scratchDir).workspace;
    await populate(job, await createWorkspace(cwd, job, { base, revision }, tags), revision);

    // A command has a process group of its own, which Ctrl-C would not reach.
    const interruption = new AbortController();
    const interrupt = () => interruption.abort();
    for (const signal of SIGNALS) process.once(signal, interrupt);

    const supervision = {
      nonce: randomUUID(),
      stop: interruption.signal,
      kill: interruption.signal,
      graceMs: 0,
      env: allowedEnvironment(env, settings.agentEnv),
      log: { write: ignore },
      sandbox,
    };
    return use({
      run: (command) => run(project, command, cwd, supervision),
      refusedHosts: () => sandbox?.refusedHosts ?? [],
    }).finally(() => {
      for (const signal of SIGNALS) process.off(signal, interrupt);
    });
  });
}

/** Throws a refusal if the sandbox is on and cannot start. */
export async function inScratch<Result>(
  { settings, env, tree, gitDir }: Pick<Project, 'settings' | 'env' | 'tree' | 'gitDir'>,
  use: (scratchDir: string, sandbox?: Sandbox) => Result | Promise<Result>,
): Promise<Result> {
  const scratchDir = await mkdtemp(join(tmpdir(), 'shipper-doctor-'));
  const site = { env, scratchDir, checkout: tree.top, privateFolders: [gitDir], log: ignore };
  const options = sandboxOptions(settings);
  let sandbox: Sandbox | undefined;

  try {
    sandbox = options && (await openSandbox(options, site));
    return await use(scratchDir, sandbox);
  } finally {
    sandbox?.close();
    await rm(scratchDir, { recursive: true, force: true });
  }
}

async function run(
  { settings, env }: Project,
  command: string,
  cwd: string,
  supervision: Supervision,
): Promise<Ran> {
  const timeoutMs = settings.checkTimeoutMinutes * 60_000;
  const { end, exitCode, tail } = await runSupervised(
    { command: 'sh', args: ['-c', command], cwd, timeoutMs },
    supervision,
  );

  const lines = redact(tail, secretsIn(env, settings.agentEnv)).split('\n');
  const output = lines
    .filter((line) => line.trim())
    .slice(-LINES_SHOWN)
    .join('\n');

  return { command, end, exitCode, passed: end === 'exited' && exitCode === 0, output };
}

function ignore(): void {
  // `doctor` keeps no log.
}
