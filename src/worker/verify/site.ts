// Where a verification runs: inside a step, or by itself in a terminal.

import type { Program, ProgramEnd } from '../../core/ports/program.js';
import type { Holder } from '../../core/runs/holder.js';
import type { Git } from '../../git/git.js';
import type { Tag } from '../../git/whole-history.js';
import { EarlyExit } from '../early-exit.js';
import type { Job } from '../job.js';
import { runSupervised, type Supervision } from '../process/run.js';
import type { RecordWatcher } from '../record-watcher.js';
import { INSTALL_VARIABLES } from '../sandbox/variables.js';

const OUTPUT_CHARACTERS = 50_000_000;

/** The shell's statuses for a program that it cannot start, or cannot find. */
const NOT_STARTED = [126, 127];

export interface Site {
  job: Pick<Job, 'repository' | 'env' | 'settings' | 'checkout' | 'root'>;
  /** Gets the checkouts and the reports. Whoever made the site removes it. */
  folder: string;
  /** The repository that has the commits to verify. */
  source: Git;
  base: Holder['base'];
  tags: Tag[];
  supervision: Supervision;
  secrets: string[];
  /** Added to the environment of the install and the checks. */
  variables?: Record<string, string>;
  /** Gives up on a slow task, such as fetching submodules, when a stop comes. */
  watcher?: Pick<RecordWatcher, 'unlessStopped'>;
  log: (line: string) => void;
  startSection: (title: string) => void;
}

export interface Ran {
  ok: boolean;
  exitCode?: number;
  /** Why it says nothing about the code, as the rest of a sentence. */
  obstacle?: string;
  /** The hosts that the sandbox refused it. */
  refused: string[];
  /** Both streams, in order. Secrets are not removed. */
  output: string;
  isCut: boolean;
  seconds: number;
}

interface Options extends Pick<Program, 'cwd' | 'env' | 'reads' | 'writes' | 'timeoutMs'> {
  /** Its output stays out of the log. */
  isQuiet?: boolean;
}

export async function runLine(site: Site, line: string, options: Options): Promise<Ran> {
  const { supervision, variables } = site;
  const { isQuiet, env, timeoutMs = checkLimitMs(site), ...program } = options;
  let output = '';

  function write(text: string): void {
    if (!isQuiet) supervision.log.write(text);
    if (output.length < OUTPUT_CHARACTERS) output += text;
  }

  if (!isQuiet) site.startSection(line);
  const started = performance.now();
  const args = ['-c', 'exec sh -c "$1" 2>&1', 'sh', line];
  const ended = await runSupervised(
    { ...program, command: 'sh', args, env: { ...variables, ...env }, timeoutMs },
    { ...supervision, log: { write, add: (event) => !isQuiet && supervision.log.add(event) } },
  );
  if (ended.end === 'stopped') throw EarlyExit.stopped();

  const exitCode = ended.end === 'exited' ? ended.exitCode : undefined;
  return {
    ok: exitCode === 0,
    exitCode,
    obstacle: obstacleOf(ended, timeoutMs),
    refused: [...(supervision.sandbox?.refusedToLast ?? [])],
    output,
    isCut: output.length >= OUTPUT_CHARACTERS,
    seconds: Math.round(performance.now() - started) / 1000,
  };
}

export function runInstall(site: Site, cwd: string): Promise<Ran> {
  const env = site.supervision.sandbox && INSTALL_VARIABLES;
  return runLine(site, site.job.settings.installCommand ?? '', { cwd, env });
}

/** 0 means none. */
export function checkLimitMs({ job }: Site): number {
  return job.settings.checkTimeoutMinutes * 60_000;
}

function obstacleOf({ end, exitCode = 0 }: ProgramEnd, timeoutMs: number): string | undefined {
  if (end === 'timeout') {
    return `did not finish within ${Number((timeoutMs / 60_000).toFixed(4))} minutes`;
  }
  if (end === 'unstartable') return 'could not be started';

  return NOT_STARTED.includes(exitCode)
    ? `did not find a program that it needs (exit status ${exitCode})`
    : undefined;
}
