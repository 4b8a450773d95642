// A program that a worker runs: an agent, a check or a hook.

import { LIMITS } from '../limits.js';

/** Well above the largest report, so that an oversized one is still seen for what it is. */
export const MAX_LINE_CHARACTERS = 4 * LIMITS.reportBytes;

export interface Program {
  command: string;
  args: string[];
  cwd: string;
  /** Added to the allow-listed environment. */
  env?: Record<string, string>;
  /** What it may read, and write, beside `cwd` if it runs in the sandbox. */
  reads?: string[];
  writes?: string[];
  /** It comes piece by piece for a program that Shipper goes on talking to. */
  input?: string | AsyncIterable<string>;
  /** Without it, or with 0, there is no limit. */
  timeoutMs?: number;
  /** Gets each line of stdout, cut off at `MAX_LINE_CHARACTERS`. */
  onLine?(line: string): void;
  /** Stdout is for `onLine` alone, which logs it in a form that people can read. */
  logsItself?: boolean;
}

export interface ProgramEnd {
  end: 'exited' | 'timeout' | 'stopped' | 'unstartable';
  exitCode?: number;
  signal?: string;
  /** The end of stdout and stderr, or why it could not start. Secrets are not removed. */
  tail: string;
  /** It ended without reading its input. */
  inputRefused: boolean;
}
