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

  let chunks: Buffer[] = [];
  let missingBytes = 0;
  let index = 0;

  function onOutput(chunk: Buffer): void {
    chunks.push(chunk);
    missingBytes -= chunk.length;

    // Joining at every chunk would copy a large object thousands of times.
    if (missingBytes > 0) return;

    let unread = Buffer.concat(chunks);
    let reply = firstReply(unread);

    while (reply.end <= unread.length) {
      const { id, start, end } = reply;
      take(
        id === undefined ? undefined : { id, text: unread.toString('utf8', start, end - 1) },
        index++,
      );

      unread = unread.subarray(end);
      reply = firstReply(unread);
    }

    chunks = [unread];
    missingBytes = reply.end - unread.length;
  }

  const args = ['cat-file', '--batch', '--buffer'];
  const result = await git.attempt(args, { input: `${names.join('\n')}\n`, onOutput });
  if (!result.ok) throw new GitError(args, result);
}

/** Where the content of git's first reply starts and ends. The end may not have arrived yet. */
function firstReply(output: Buffer): { id?: string; start: number; end: number } {
  const start = output.indexOf('\n') + 1;
  if (start === 0) return { start, end: output.length + 1 };

  // The reply for a missing object repeats its name, which may have spaces.
  const [, id, size] = /^(\w+) \w+ (\d+)$/.exec(output.toString('utf8', 0, start - 1)) ?? [];
  return size === undefined ? { start, end: start } : { id, start, end: start + Number(size) + 1 };
}
