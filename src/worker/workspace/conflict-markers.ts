import type { Workspace } from './workspace.js';

/** The files of `commit` that have conflict markers, less those that came with some. */
export async function conflictMarkers(
  { git }: Workspace,
  commit: string,
  origins: string[],
): Promise<string[]> {
  const marked = async (tree: string) => {
    const search = ['grep', '-z', '-l', '-I', '--no-color', '-E', '^(<{7}|>{7}) ', tree, '--'];
    const found = (await git.ask(search)) ?? '';

    return found
      .split('\0')
      .filter(Boolean)
      .map((name) => name.slice(tree.length + 1));
  };

  const [now = [], ...before] = await Promise.all([commit, ...origins].map(marked));
  return now.filter((path) => !before.flat().includes(path));
}
