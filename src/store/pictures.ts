// The pictures that demos left, as a commit. Their file is a worker's, so nothing in it is believed.

import { readFile, stat } from 'node:fs/promises';
import * as z from 'zod';
import { parseJson } from '../agents/parse-json.js';
import { OUTCOME_FILES, OUTCOME_SIZES } from '../core/runs/outcome.js';
import { fetchObjects, hasCommits } from '../git/fetch-commits.js';
import { type Git, GitError, SHIPPER_IDENTITY } from '../git/git.js';
import { pictureFile } from '../git/pictures.js';
import type { Repository } from '../git/repository.js';

const picturesSchema = z.record(z.string(), z.string()).catch({});

/** Those in an outcome's file of pictures that are what their names say. */
export async function picturesIn(path: string): Promise<Map<string, Buffer>> {
  const fits = (await stat(path)).size <= (OUTCOME_SIZES.get(OUTCOME_FILES.pictures)?.bytes ?? 0);
  const given = fits ? picturesSchema.parse(parseJson(await readFile(path, 'utf8'))) : {};

  return new Map(
    Object.entries(given)
      .map(([file, content]) => [file, Buffer.from(content, 'base64')] as const)
      .filter(([file, content]) => pictureFile(content) === file),
  );
}

/** Undefined unless each of `files` is there, is what its name says, and holds no secret. */
export async function storePictures(
  git: Git,
  { path, files }: { path: string; files: string[] },
  holdsSecret: (text: string) => boolean,
): Promise<string | undefined> {
  const given = await picturesIn(path);
  const entries: string[] = [];

  for (const file of new Set(files)) {
    const input = given.get(file);
    if (!input || holdsSecret(input.toString('latin1'))) return undefined;

    const blob = await git.run(['hash-object', '-w', '--stdin'], { input });
    entries.push(`100644 blob ${blob}\t${file}\n`);
  }

  const tree = await git.run(['mktree'], { input: entries.join('') });
  const commit = ['commit-tree', '--no-gpg-sign', '-m', 'Pictures of demos', tree];
  return git.run(commit, { env: SHIPPER_IDENTITY });
}

/** Each in base64. The commit is fetched if it is not here. */
export async function readPictures(repository: Repository, commit: string, files: string[]) {
  if (!(await hasCommits(repository, [commit]))) await fetchObjects(repository, [commit]);

  const pictures = new Map<string, string>();
  for (const file of new Set(files)) {
    const args = ['cat-file', 'blob', `${commit}:${file}`];
    const result = await repository.git.attempt(args);
    if (!result.ok) throw new GitError(args, result);

    pictures.set(file, result.stdout.toString('base64'));
  }
  return pictures;
}
