import { GitError, type Git } from './git.js';

export interface GitObject {
  id: string;
  text: string;
}

/** Reads any number of objects through one process, in order. Missing ones are undefined. */
export async function readObjects(git: Git, names: string[]): Promise<(GitObject | undefined)[]> {
  const objects: (GitObject | undefined)[] = [];

  await streamObjects(git, names, (object) => objects.push(object));
  return objects;
}

/** The same, but `take` gets each while git is still reading the rest. It must not throw. */
export async function streamObjects(
  git: Git,
  names: string[],
  take: (object: GitObject | undefined, index: number) => void,
): Promise<void> {
  if (names.length === 0) return;

  let unread: Buffer = Buffer.alloc(0);
  let index = 0;

  function onOutput(chunk: Buffer): void {
    unread = Buffer.concat([unread, chunk]);

    for (let first = firstIn(unread); first; first = firstIn(unread)) {
      take(first.object, index++);
      unread = unread.subarray(first.end);
    }
  }

  const args = ['cat-file', '--batch', '--buffer'];
  const result = await git.attempt(args, { input: `${names.join('\n')}\n`, onOutput });
  if (!result.ok) throw new GitError(args, result);
}

/** Git's first reply and where it ends, or undefined if not all of it is there yet. */
function firstIn(output: Buffer): { object?: GitObject; end: number } | undefined {
  const start = output.indexOf('\n') + 1;
  if (start === 0) return undefined;

  const [id = '', , size] = output.toString('utf8', 0, start - 1).split(' ');
  if (size === undefined) return { end: start };

  const end = start + Number(size) + 1;
  if (output.length < end) return undefined;

  return { object: { id, text: output.toString('utf8', start, end - 1) }, end };
}
