// Reads the default branch without a clone.

import { OFTEN_ABSENT, type GitHub } from './http/client.js';
import { unlessGone } from './http/failure.js';

/** Undefined unless there is such a file. */
export async function readFile(github: GitHub, path: string): Promise<Buffer | undefined> {
  const found = await contentAt(github, path);
  return found && 'content' in found ? Buffer.from(found.content, 'base64') : undefined;
}

/** Undefined unless there is such a folder. */
export async function listFolder(github: GitHub, path: string) {
  const found = await contentAt(github, path, OFTEN_ABSENT);
  return Array.isArray(found) ? found : undefined;
}

async function contentAt({ octokit, repo }: GitHub, path: string, options = {}) {
  const reply = await unlessGone(octokit.rest.repos.getContent({ ...repo, ...options, path }));
  return reply?.data;
}
