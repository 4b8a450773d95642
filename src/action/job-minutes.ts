import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import { LONGEST_JOB_MINUTES } from '../settings/allowance.js';
import type { Settings } from '../settings/schema.js';

/** How long the work job may run. Only the workflow's file says, and an expression there is unknown. */
export function jobMinutes(checkout: string, { workflow }: Settings): number {
  const path = join(checkout, '.github/workflows', workflow);
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const limit = Number(parseDocument(text).getIn(['jobs', 'work', 'timeout-minutes']));

  return Math.min(limit || Infinity, LONGEST_JOB_MINUTES);
}
