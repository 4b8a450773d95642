// How a holder's processes are recognised, by anyone who knows its nonce.
//
// A child can leave its parent, its process group and its environment behind, but it inherits its
// resource limits. Linux does not enforce the limit on file locks, so that one can carry a number.

import { createHash } from 'node:crypto';
import { findProgram } from './find-program.js';
import { lockLimits } from './proc.js';

export interface Mark {
  variable: string;
  /** The outermost tree takes the hard limit, which leaves the soft one to a Shipper inside it. */
  soft: string;
  hard: string;
}

const VARIABLE_PREFIX = 'SHIPPER_TREE_';
const SOFT_BASE = 2 ** 48;
const HARD_BASE = 2 ** 49;

export function markOf(nonce: string): Mark {
  const digest = createHash('sha256').update(nonce).digest();
  const number = digest.readUIntBE(0, 6);

  return {
    variable: VARIABLE_PREFIX + digest.toString('hex', 0, 12),
    soft: String(SOFT_BASE + number),
    hard: String(HARD_BASE + number),
  };
}

/** This tree's variable, and those of any trees that this process is itself in. */
export function markingVariables(mark: Mark): Record<string, string> {
  const inherited = Object.keys(process.env).filter((name) => name.startsWith(VARIABLE_PREFIX));
  return Object.fromEntries([...inherited, mark.variable].map((name) => [name, '1']));
}

/** What to put before a command so that it starts with the limit. Empty where that cannot be. */
export function markingPrefix(mark: Mark): string[] {
  const prlimit = findProgram('prlimit', process.env.PATH);
  const { hard } = lockLimits(process.pid);
  if (!prlimit) return [];

  if (hard === 'unlimited') return [prlimit, `--locks=${mark.soft}:${mark.hard}`, '--'];
  return Number(hard) >= HARD_BASE ? [prlimit, `--locks=${mark.soft}:`, '--'] : [];
}
