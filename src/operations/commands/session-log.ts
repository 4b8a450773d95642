// Finds a session's log: in this clone, or among the artifacts of its run.

import { existsSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { OUTCOME_FILES } from '../../core/runs/outcome.js';
import type { IssueSession } from '../../text/session/sessions.js';
import { foldersOf } from '../../worker/local/folders.js';
import { standsFor } from '../../worker/local/privacy.js';
import { loadGitHub } from '../wiring/load-github.js';
import type { Clone } from '../wiring/open-clone.js';

/** The folder that has the log, or a sentence on why there is none. */
export type FoundLog = { folder: string } | { missing: string };

export async function findLog(
  clone: Clone,
  id: number,
  session: IssueSession,
  env: NodeJS.ProcessEnv,
): Promise<FoundLog> {
  const { nonce, place } = session;
  let folder: string | undefined;

  if (place.runner === 'local') {
    folder = foldersOf(clone.repository.gitDir, nonce).outcomeDir;
  } else {
    const { connectArtifacts, logArtifact } = await loadGitHub();
    const artifacts = connectArtifacts(await clone.access(), env);
    folder = await artifacts.download(logArtifact(id, nonce), place.runId);
  }

  return folder && existsSync(logIn(folder)) ? { folder } : { missing: whyMissing(clone, session) };
}

export function logIn(folder: string): string {
  return join(folder, OUTCOME_FILES.log);
}

export function noLog({ number, step }: IssueSession, missing: string): Refusal {
  return new Refusal('no_log', `Session ${number} (${step}): ${missing}`);
}

function whyMissing({ repository }: Clone, { place, isRunning }: IssueSession): string {
  if (place.runner === 'actions') {
    return isRunning
      ? `The log is uploaded when the worker ends. Until then, see ${place.url}`
      : `The log has expired, or its job did not upload it. GitHub keeps one for 30 days at most. See ${place.url}`;
  }

  if (!standsFor(place.host, hostname())) return `The log is on another machine, ${place.host}.`;
  if (place.gitDir && !standsFor(place.gitDir, repository.gitDir)) {
    return 'The log is in another clone on this machine.';
  }
  return isRunning
    ? 'The worker has not begun its log yet.'
    : 'The log has expired. A clone keeps one until the merge, or for 90 days.';
}
