// Carries an outcome from the work job to whoever settles it.

import { createWriteStream, lstatSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Artifact, UploadArtifactOptions } from '@actions/artifact';
import pTimeout from 'p-timeout';
import { hoursAfter } from '../../core/record/transition.js';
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
  /** One file under its own name and not zipped, so that a browser opens it. It stays for `SHORT_DAYS`. */
  uploadPage(path: string): Promise<void>;
  /** A page of this run, if the last download saw it. That takes no request. */
  seenPage(name: string): { id: number; expiresAt: string } | undefined;
  /**
   * A temporary folder with the artifact's outcome files, or undefined if it is absent or has
   * expired. Throws an `InvalidArtifact` if it is not safe to unpack.
   */
  download(name: string, runId: number): Promise<string | undefined>;
}

/** This run's artifacts, by name. */
type Listed = Map<string, Artifact>;

/** How long a repository keeps artifacts, unless its settings say otherwise. */
const USUAL_DAYS = 90;

/** For what no later step needs. It is the bulk of what Shipper stores. */
export const SHORT_DAYS = 30;

export function outcomeArtifact(id: number, nonce: string): string {
  return `shipper-outcome-${id}-${nonce}`;
}

export function logArtifact(id: number, nonce: string): string {
  return `shipper-log-${id}-${nonce}`;
}

/** `nonce` is that of the job's last step. */
export function reportArtifact(id: number, nonce: string): string {
  return `shipper-report-${id}-${nonce}.html`;
}

/** For a caller that needs nothing else of GitHub. */
export function connectArtifacts(access: GitHubAccess, env: NodeJS.ProcessEnv): Artifacts {
  return gitHubArtifacts(connect(access), env);
}

export function gitHubArtifacts(github: GitHub, env: NodeJS.ProcessEnv): Artifacts {
  const keptFor = (days: number) => Math.min(days, Number(env.GITHUB_RETENTION_DAYS) || USUAL_DAYS);
  const listed: Listed = new Map();

  async function send(
    name: string,
    paths: string[],
    folder: string,
    options: UploadArtifactOptions,
  ) {
    const { default: client } = await loadActionsClient();
    const bytes = paths.reduce((sum, path) => sum + lstatSync(path).size, 0);

    const uploading = client.uploadArtifact(name, paths, folder, options);
    await withTimeLimit(github, options.skipArchive ? 'page' : 'upload', uploading, bytes).catch(
      refuse(`upload ${name}`),
    );
  }

  return {
    async upload(name, folder, files, days = Infinity) {
      // The client follows links, and an agent could have made one to any file on the runner.
      const paths = files
        .map((file) => resolve(folder, file))
        .filter((path) => lstatSync(path, { throwIfNoEntry: false })?.isFile());
      if (paths.length > 0) await send(name, paths, folder, { retentionDays: keptFor(days) });
    },

    uploadPage(path) {
      const options = { retentionDays: keptFor(SHORT_DAYS), skipArchive: true };
      return send(basename(path), [path], dirname(path), options);
    },

    seenPage(name) {
      const { id, createdAt } = listed.get(name) ?? {};
      if (!id || !createdAt) return undefined;

      return { id, expiresAt: hoursAfter(createdAt.toISOString(), 24 * keptFor(SHORT_DAYS)) };
    },

    async download(name, runId) {
      const isThisRun = env.GITHUB_RUN_ID === String(runId) && env.ACTIONS_RUNTIME_TOKEN;
      const into = temporaryFolder(env);

      try {
        const archive = isThisRun
          ? await fromThisRunOrRest(github, name, runId, into, listed)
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

async function fromThisRunOrRest(
  github: GitHub,
  name: string,
  runId: number,
  folder: string,
  listed: Listed,
) {
  try {
    return await fromThisRun(github, name, folder, listed);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;

    // The listing may lag behind an upload, so it cannot show that the outcome is missing.
    const archive = await fromRest(github, name, runId, folder);
    if (!archive) throw error;
    return archive;
  }
}

/** The results service costs no REST request, but serves only the run that asks. */
async function fromThisRun(github: GitHub, name: string, path: string, listed: Listed) {
  const { default: client } = await loadActionsClient();
  const fail = refuse(`download ${name}`);

  const listing = client.listArtifacts({ latest: true });
  const { artifacts } = await withTimeLimit(github, 'download', listing).catch(fail);
  for (const artifact of artifacts) listed.set(artifact.name, artifact);

  const found = artifacts.find((artifact) => artifact.name === name);
  if (!found) return undefined;

  const { id, size } = found;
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
  // The settle job waits for this, and can do without it.
  page: 2,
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
