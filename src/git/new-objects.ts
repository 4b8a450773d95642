// Looks through everything that some commits add: each version of each file, and each message.

import type { Git } from './git.js';
import { readObjects, streamObjects } from './objects.js';

/** GitHub refuses a larger file, and searching one would take too much memory. */
const LARGEST_FILE_BYTES = 100 * 1024 * 1024;

interface NewObject {
  id: string;
  type: string;
  size: number;
  path: string;
}

export interface Range {
  tips: string[];
  /** What these commits reach is not new. */
  known: string[];
}

/** Why these commits must not leave the machine, if there is a reason. It never quotes a secret. */
export async function unpublishable(
  git: Git,
  range: Range,
  holdsSecret: (text: string) => boolean,
): Promise<string | undefined> {
  const objects = await listObjects(git, range);
  const nameOf = ({ id, type, path }: NewObject) => {
    if (type === 'commit') return `the message of commit ${id.slice(0, 12)}`;
    return type === 'tree' || holdsSecret(path) ? 'the name of a file' : `\`${path}\``;
  };

  const huge = objects.find(({ size }) => size > LARGEST_FILE_BYTES);
  if (huge) return `${nameOf(huge)} is larger than 100 MB`;

  const ids = objects.map(({ id }) => id);
  const suspects: NewObject[] = [];

  await streamObjects(git, ids, (content, index) => {
    const object = objects[index];
    if (object && content && holdsSecret(content.text)) suspects.push(object);
  });

  for (const suspect of suspects) {
    const isNew =
      suspect.type !== 'blob' || holdsSecret(await newLines(git, suspect, range, holdsSecret));
    if (isNew) return `${nameOf(suspect)} holds a secret`;
  }
  return undefined;
}

/** A file less its lines that look secret but are published already, such as a test's sample token. */
async function newLines(
  git: Git,
  { id, path }: NewObject,
  { known }: Range,
  holdsSecret: (text: string) => boolean,
): Promise<string> {
  const names = [id, ...known.map((commit) => `${commit}:${path}`)];
  const [now = [], ...before] = (await readObjects(git, names)).map(
    (file) => file?.text.split('\n') ?? [],
  );

  const published = new Set(before.flat().filter(holdsSecret));
  return now.filter((line) => !published.has(line)).join('\n');
}

export async function listObjects(git: Git, { tips, known }: Range): Promise<NewObject[]> {
  const names = await git.run(['rev-list', '--objects', ...tips, '--not', ...known, '--']);
  if (!names) return [];

  const format = '--batch-check=%(objectname) %(objecttype) %(objectsize) %(rest)';
  const lines = await git.run(['cat-file', format], { input: `${names}\n` });

  return lines.split('\n').map((line) => {
    const [id = '', type = '', size, ...path] = line.split(' ');
    return { id, type, size: Number(size), path: path.join(' ') };
  });
}
