// Reads an outcome for settle. An agent could have written any of it.

import type { Stats } from 'node:fs';
import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '../../core/limits.js';
import type { Delivery } from '../../core/ports/runner.js';
import { migrate, NewerFormat } from '../../core/record/migrations/migrate.js';
import {
  type Outcome,
  OUTCOME_FILES,
  OUTCOME_MIGRATIONS,
  OUTCOME_SIZES,
  outcomeSchema,
} from '../../core/runs/outcome.js';
import * as z from 'zod';

const MB = 1024 * 1024;

export async function readOutcome(folder: string): Promise<Delivery> {
  const files = await filesIn(folder);
  const pathOf = (name: string) => (files.get(name)?.isFile() ? join(folder, name) : undefined);

  const log = pathOf(OUTCOME_FILES.log);
  if (!files.has(OUTCOME_FILES.outcome)) return { kind: 'missing', log };

  const reason = [...files].map(([name, stats]) => fileProblem(name, stats)).find(Boolean);
  if (reason) return { kind: 'invalid', reason, log };

  const outcome = parse(await readFile(join(folder, OUTCOME_FILES.outcome), 'utf8'));
  if (typeof outcome === 'string') return { kind: 'invalid', reason: outcome, log };

  const [bundle, pictures] = [OUTCOME_FILES.bundle, OUTCOME_FILES.pictures].map(pathOf);
  return { kind: 'outcome', outcome, bundle, pictures, log };
}

async function filesIn(folder: string): Promise<Map<string, Stats>> {
  const files = new Map<string, Stats>();

  // In order: once outcome.json is seen, the other files are complete.
  for (const name of Object.values(OUTCOME_FILES)) {
    try {
      files.set(name, await lstat(join(folder, name)));
    } catch (error) {
      // Node's file errors carry a code.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  }
  return files;
}

function fileProblem(name: string, stats: Stats): string | undefined {
  if (!stats.isFile()) return `${name} is a link or a folder, not a regular file.`;

  const limit = OUTCOME_SIZES.get(name);
  if (!limit || limit.dispensable || stats.size <= limit.bytes) return undefined;

  return `${name} is larger than the limit of ${limit.bytes / MB} MB.`;
}

/** The outcome, or why it is none. */
function parse(text: string): Outcome | string {
  let outcome: Outcome;
  try {
    outcome = outcomeSchema.parse(migrate(JSON.parse(text), OUTCOME_MIGRATIONS));
  } catch (error) {
    return `${OUTCOME_FILES.outcome} ${flawOf(error)}.`;
  }

  const report = outcome.result.kind === 'report' ? JSON.stringify(outcome.result.report) : '';
  if (Buffer.byteLength(report) > LIMITS.reportBytes) {
    return `The report is larger than the limit of ${LIMITS.reportBytes / MB} MB.`;
  }

  return outcome;
}

function flawOf(error: unknown): string {
  if (error instanceof NewerFormat) return `${error.message}. Upgrade Shipper`;

  const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
  if (!issue) return 'is not valid JSON';

  const where = issue.path.join('.');
  return `is not valid${where && ` at ${where}`}: ${issue.message}`;
}
