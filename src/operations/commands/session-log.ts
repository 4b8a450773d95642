import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { OUTCOME_FILES } from '../../core/runs/outcome.js';
import { foldersOf } from '../../worker/local/folders.js';
import { findRecord } from '../record/find.js';
import { loadGitHub } from '../wiring/load-github.js';
import type { Clone } from '../wiring/open-clone.js';

/** The path of the latest worker's log, which is downloaded first if that ran on Actions. */
export async function findSessionLog(
  clone: Clone,
  number: number,
  env: NodeJS.ProcessEnv,
): Promise<string> {
  const { id, workers } = await findRecord(clone, number);
  const lastWorker = workers.at(-1);
  if (!lastWorker) throw new Refusal('no_log', `No worker has run on S#${id} yet.`);

  const { nonce, place } = lastWorker;
  if (place.runner === 'local') {
    const { log } = foldersOf(clone.repository.gitDir, nonce);
    if (existsSync(log)) return log;

    throw new Refusal(
      'no_log',
      `This clone has no such log. The worker ran on the machine ${place.host}, and its log is removed after ` +
        'the merge, or after 90 days.',
    );
  }

  const { connectArtifacts, logArtifact } = await loadGitHub();
  const artifacts = connectArtifacts(await clone.access(), env);

  const folder = await artifacts.download(logArtifact(id, nonce), place.runId);
  if (folder && existsSync(join(folder, OUTCOME_FILES.log))) return join(folder, OUTCOME_FILES.log);

  throw new Refusal(
    'no_log',
    `The log is uploaded when the worker ends, and expires with the run's artifacts. See ${place.url}`,
  );
}
