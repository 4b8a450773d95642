// Carries an outcome from the work job to whoever settles it.

import { createWriteStream, lstatSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import pTimeout from 'p-timeout';
import { messageOf, Refusal } from '../../core/refusal.js';
import { connect, type GitHub, type GitHubAccess, REQUEST_TIMEOUT_MS } from '../http/client.js';
import { unlessGone } from '../http/failure.js';
import { checkArchiveSize, extractOutcome, MAX_ARCHIVE_BYTES } from './archive.js';
import { removeTemporaryFolder, temporaryFolder } from './temporary-folders.js';

export interface Artifacts {
  /**
   * Uploads those of `files`, named relative to `folder`, that exist. It needs an Actions job. They
   * stay for as long as the repository keeps artifacts, or for `days` if that is less.
   */
  upload(name: string, folder: string, files: string[], days?: number): Promise<void>;
  /**
   * A temporary folder with the artifact's outcome files, or undefined if it is absent or has
   * expired. Throws an `InvalidArtifact` if it is not safe to unpack.
   */
  download(name: string, runId: number): Promise<string | undefined>;
}

/** How long a repository keeps artifacts, unless its settings say otherwise. */
const USUAL_DAYS = 90;

export function outcomeArtifact(id: number, nonce: string): string {
  return `shipper-outcome-${id}-${nonce}`;
}

export function logArtifact(id: number, nonce: string): string {
  return `shipper-log-${id}-${nonce}`;
}

/** For a caller that needs nothing else of GitHub. */
export function connectArtifacts(access: GitHubAccess, env: NodeJS.ProcessEnv): Artifacts {
  return gitHubArtifacts(connect(access), env);
}

export function gitHubArtifacts(github: GitHub, env: NodeJS.ProcessEnv): Artifacts {
  return {
    async upload(name, folder, files, days = Infinity) {
      // The client follows links, and an agent could have made one to any file on the runner.
      const paths = files
        .map((file) => resolve(folder, file))
        .filter((path) => lstatSync(path, { throwIfNoEntry: false })?.isFile());
      if (paths.length === 0) return;

      const { default: client } = await loadActionsClient();
      const bytes = paths.reduce((sum, path) => sum + lstatSync(path).size, 0);

      const retentionDays = Math.min(days, Number(env.GITHUB_RETENTION_DAYS) || USUAL_DAYS);
      const uploading = client.uploadArtifact(name, paths, folder, { retentionDays });
      await withTimeLimit(github, 'upload', uploading, bytes).catch(refuse(`upload ${name}`));
    },

    async download(name, runId) {
      const isThisRun = env.GITHUB_RUN_ID === String(runId) && env.ACTIONS_RUNTIME_TOKEN;
      const into = temporaryFolder(env);

      try {
        const archive = isThisRun
          ? await fromThisRunOrRest(github, name, runId, into)
          : await fromRest(github, name, runId, into);
        return archive && (await unpacked(archive, env));
      } finally {
        removeTemporaryFolder(into);
      }
    },
  };
}

/** It is the largest library by far, and only an Actions job can use it. */
function loadActionsClient() {
  return import('@actions/artifact');
}

async function unpacked(archive: string, env: NodeJS.ProcessEnv): Promise<string> {
  const folder = temporaryFolder(env);

  try {
    await extractOutcome(archive, folder);
    return folder;
  } catch (error) {
    removeTemporaryFolder(folder);
    throw error;
  }
}

async function fromThisRunOrRest(github: GitHub, name: string, runId: number, folder: string) {
  try {
    return await fromThisRun(github, name, folder);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;

    // The listing may lag behind an upload, so it cannot show that the outcome is missing.
    const archive = await fromRest(github, name, runId, folder);
    if (!archive) throw error;
    return archive;
  }
}

/** The results service costs no REST request, but serves only the run that asks. */
async function fromThisRun(github: GitHub, name: string, path: string) {
  const { default: client, ArtifactNotFoundError } = await loadActionsClient();
  const fail = refuse(`download ${name}`);

  const found = await withTimeLimit(github, 'download', client.getArtifact(name)).catch(
    (error: unknown) => (error instanceof ArtifactNotFoundError ? undefined : fail(error)),
  );
  if (!found) return undefined;

  const { id, size } = found.artifact;
  checkArchiveSize(size);

  // Left packed, because the client would unpack any entry of any size.
  const downloading = client.downloadArtifact(id, { path, skipDecompress: true });
  await withTimeLimit(github, 'download', downloading, size).catch(fail);

  const [archive] = await readdir(path);
  return archive && join(path, archive);
}

/** Without Actions' client, which writes to stdout: in the MCP bridge that is the protocol's. */
async function fromRest(github: GitHub, name: string, runId: number, folder: string) {
  const query = { ...github.repo, run_id: runId, name };
  const reply = await unlessGone(github.octokit.rest.actions.listWorkflowRunArtifacts(query));

  const usable = reply?.data.artifacts.filter((it) => it.name === name && !it.expired) ?? [];
  const [newest] = usable.sort((a, b) => b.id - a.id);
  if (!newest) return undefined;
  checkArchiveSize(newest.size_in_bytes);

  const archive = join(folder, 'artifact.zip');
  const saving = github.download(`actions/artifacts/${newest.id}/zip`, (chunks) =>
    pipeline(untilTooLarge(chunks), createWriteStream(archive)),
  );
  return unlessGone(saving.then(() => archive));
}

/** The size in the listing is only what the uploader claimed. */
async function* untilTooLarge(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let bytes = 0;

  for await (const chunk of chunks) {
    yield chunk;
    bytes += chunk.length;
    if (bytes > MAX_ARCHIVE_BYTES) return;
  }
}

function refuse(action: string) {
  return (error: unknown): never => {
    const message =
      `Cannot ${action}: ${messageOf(error)}. ` +
      "Check the repository's artifact storage and GitHub's status page, then try again.";
    throw new Refusal('github_error', message, { cause: error });
  };
}

// Actions' client waits three minutes for each of five tries, which is all of a settle job's time,
// and takes no setting or signal. So a call that is late is left behind, and ends with the job.

/** Counted in the time limit of one request, so that one setting changes them all. */
const REQUESTS = {
  download: 4,
  // An upload has no other way to go, so the client gets the time to retry a hang by itself.
  upload: 20,
};
const BYTES_PER_FURTHER_REQUEST = 10 * 2 ** 20;

function withTimeLimit<T>(
  { access }: GitHub,
  kind: keyof typeof REQUESTS,
  call: Promise<T>,
  bytes = 0,
): Promise<T> {
  const requests = REQUESTS[kind] + bytes / BYTES_PER_FURTHER_REQUEST;
  const limitMs = requests * (access.requestTimeoutMs ?? REQUEST_TIMEOUT_MS);

  const message = `it did not finish within ${Math.ceil(limitMs / 1000)} seconds`;
  return pTimeout(call, { milliseconds: limitMs, message });
}
