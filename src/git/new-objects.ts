// Looks through everything that some commits add: each version of each file, and each message.

import type { Git } from './git.js';

/** GitHub refuses a larger file, and searching one would take too much memory. */
const LARGEST_FILE_BYTES = 100 * 1024 * 1024;
const GROUP_BYTES = 16 * 1024 * 1024;

interface GitObject {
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
  const nameOf = ({ id, type, path }: GitObject) => {
    if (type === 'commit') return `the message of commit ${id.slice(0, 12)}`;
    return type === 'tree' || holdsSecret(path) ? 'the name of a file' : `\`${path}\``;
  };

  const huge = objects.find(({ size }) => size > LARGEST_FILE_BYTES);
  if (huge) return `${nameOf(huge)} is larger than 100 MB`;

  for (const group of inGroups(objects)) {
    const input = group.map(({ id }) => `${id}\n`).join('');
    const { ok, stdout, stderr } = await git.attempt(['cat-file', '--batch'], { input });
    if (!ok) throw new Error(`Cannot read the new commits: ${stderr}`);

    let offset = 0;
    for (const object of group) {
      const start = stdout.indexOf('\n', offset) + 1;
      const end = start + object.size;
      if (holdsSecret(stdout.toString('utf8', start, end))) {
        return `${nameOf(object)} holds a secret`;
      }
      offset = end + 1;
    }
  }
  return undefined;
}

async function listObjects(git: Git, { tips, known }: Range): Promise<GitObject[]> {
  const names = await git.run(['rev-list', '--objects', ...tips, '--not', ...known, '--']);
  if (!names) return [];

  const format = '--batch-check=%(objectname) %(objecttype) %(objectsize) %(rest)';
  const lines = await git.run(['cat-file', format], { input: `${names}\n` });

  return lines.split('\n').map((line) => {
    const [id = '', type = '', size, ...path] = line.split(' ');
    return { id, type, size: Number(size), path: path.join(' ') };
  });
}

function* inGroups(objects: GitObject[]): Generator<GitObject[]> {
  let group: GitObject[] = [];
  let bytes = 0;

  for (const object of objects) {
    group.push(object);
    bytes += object.size;

    if (bytes >= GROUP_BYTES) {
      yield group;
      group = [];
      bytes = 0;
    }
  }
  if (group.length > 0) yield group;
}
