import type { Saved } from '../../core/runs/run.js';
import type { GitHubAccess } from '../../github/http/client.js';
import { foldersOf } from '../../worker/local/folders.js';
import { loadGitHub } from './load-github.js';

interface Sources {
  gitDir: string;
  access: () => Promise<GitHubAccess>;
  env: NodeJS.ProcessEnv;
}

/** The folder of an earlier outcome, or undefined if it has expired or is on another machine. */
export async function fetchOutcome(
  { gitDir, access, env }: Sources,
  id: number,
  { nonce, place }: Saved,
): Promise<string | undefined> {
  if (place.runner === 'local') return foldersOf(gitDir, nonce).existingOutcome();

  const { connectArtifacts, outcomeArtifact } = await loadGitHub();
  const artifacts = connectArtifacts(await access(), env);

  return artifacts.download(outcomeArtifact(id, nonce), place.runId);
}
