import { GitError, type Git } from './git.js';

export interface GitObject {
  id: string;
  text: string;
}

/** Reads any number of objects through one process, in order. Missing ones are undefined. */
export async function readObjects(git: Git, names: string[]): Promise<(GitObject | undefined)[]> {
  if (names.length === 0) return [];

  const args = ['cat-file', '--batch', '--buffer'];
  const result = await git.attempt(args, { input: `${names.join('\n')}\n` });
  if (!result.ok) throw new GitError(args, result);

  const { stdout } = result;
  let offset = 0;

  return names.map(() => {
    const headerEnd = stdout.indexOf('\n', offset);
    const [id = '', , size] = stdout.toString('utf8', offset, headerEnd).split(' ');
    offset = headerEnd + 1;
    if (size === undefined) return undefined;

    const text = stdout.toString('utf8', offset, offset + Number(size));
    offset += Number(size) + 1;
    return { id, text };
  });
}
