// Makes a commit of the pictures that demos left. Their file is a worker's, so nothing in it is believed.

import { readFile, stat } from 'node:fs/promises';
import * as z from 'zod';
import { parseJson } from '../agents/parse-json.js';
import { OUTCOME_FILES, OUTCOME_SIZES } from '../core/runs/outcome.js';
import { type Git, SHIPPER_IDENTITY } from '../git/git.js';
import { pictureFile } from '../git/pictures.js';

const picturesSchema = z.record(z.string(), z.string()).catch({});

/** Undefined unless each of `files` is there, is what its name says, and holds no secret. */
export async function storePictures(
  git: Git,
  { path, files }: { path: string; files: string[] },
  holdsSecret: (text: string) => boolean,
): Promise<string | undefined> {
  if ((await stat(path)).size > (OUTCOME_SIZES.get(OUTCOME_FILES.pictures)?.bytes ?? 0)) return;

  const given = picturesSchema.parse(parseJson(await readFile(path, 'utf8')));
  const entries: string[] = [];

  for (const file of new Set(files)) {
    const input = Buffer.from(given[file] ?? '', 'base64');
    if (pictureFile(input) !== file || holdsSecret(input.toString('latin1'))) return undefined;

    const blob = await git.run(['hash-object', '-w', '--stdin'], { input });
    entries.push(`100644 blob ${blob}\t${file}\n`);
  }

  const tree = await git.run(['mktree'], { input: entries.join('') });
  const commit = ['commit-tree', '--no-gpg-sign', '-m', 'Pictures of demos', tree];
  return git.run(commit, { env: SHIPPER_IDENTITY });
}
