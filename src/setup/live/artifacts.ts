// A verdict that travels from one job to another as an outcome does: in an artifact.

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { OUTCOME_FILES } from '../../core/runs/outcome.js';
import {
  removeTemporaryFolder,
  temporaryFolder,
} from '../../github/artifacts/temporary-folders.js';
import { type Verdict, verdictSchema } from '../doctor/finding.js';
import { namesOf, type Trial } from './trial.js';

/** From the first run's work job; and from the second run's, before and after it is cancelled. */
type Kind = 'work' | 'waiting' | 'cancelled';

const FILE = OUTCOME_FILES.outcome;

/** In case nothing removes it. */
const DAYS_KEPT = 1;

export async function uploadVerdict(trial: Trial, kind: Kind, verdict: Verdict): Promise<void> {
  const folder = temporaryFolder(trial.project.env);

  try {
    await writeFile(join(folder, FILE), JSON.stringify(verdict));
    await trial.artifacts.upload(namesOf(trial.id).artifact + kind, folder, [FILE], DAYS_KEPT);
  } finally {
    removeTemporaryFolder(folder);
  }
}

/** Undefined if that run has no such artifact. */
export async function downloadVerdict(trial: Trial, kind: Kind, runId: number) {
  const folder = await trial.artifacts.download(namesOf(trial.id).artifact + kind, runId);
  if (!folder) return undefined;

  try {
    return verdictSchema.parse(JSON.parse(await readFile(join(folder, FILE), 'utf8')));
  } finally {
    removeTemporaryFolder(folder);
  }
}
