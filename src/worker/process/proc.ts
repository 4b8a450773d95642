// Reads Linux's /proc.

import { readFileSync } from 'node:fs';
import { messageOf } from '../../core/refusal.js';
import { hasCode } from '../error-code.js';

/** A process's limit on file locks: numbers or `unlimited`, and undefined without /proc. */
export function lockLimits(pid: number): { soft?: string; hard?: string } {
  const [, soft, hard] = /^Max file locks +(\w+) +(\w+)/m.exec(readProc(`${pid}/limits`)) ?? [];
  return { soft, hard };
}

/** Empty if the process has gone, or is another user's. */
export function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch (error) {
    // One unreadable process must not keep the others from being stopped.
    if (!hasCode(error, 'ENOENT', 'ESRCH', 'EACCES', 'EPERM')) {
      console.warn(`Cannot read /proc/${path}: ${messageOf(error)}`);
    }
    return '';
  }
}
