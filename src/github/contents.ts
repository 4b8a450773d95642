// Reads the default branch without a clone.

import type { GitHub } from './client.js';
import { unlessGone } from './failure.js';

/** Undefined unless there is such a file. */
export async function readFile(github: GitHub, path: string): Promise<Buffer | undefined> {
  const found = await contentAt(github, path);
  return found && 'content' in found ? Buffer.from(found.content, 'base64') : undefined;
}

/** Undefined unless there is such a folder. */
export async function listFolder(github: GitHub, path: string) {
  const found = await contentAt(github, path);
  return Array.isArray(found) ? found : undefined;
}

async function contentAt({ octokit, repo }: GitHub, path: string) {
  const reply = await unlessGone(octokit.rest.repos.getContent({ ...repo, path }));
  return reply?.data;
}
