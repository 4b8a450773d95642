// Keeps an agent's own git from seeing, and so from committing, files that Shipper has put there.

import { existsSync } from 'node:fs';
import { appendFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listIndex } from './file-list.js';
import { literalPattern } from './install-output.js';
import type { Workspace } from './workspace.js';

/** The names are Latin-1, as in a `Change`. */
export async function hideFromGit(workspace: Workspace, names: string[]): Promise<void> {
  await appendFile(excludeFile(workspace), names.map(literalPattern).join(''), 'latin1');
  await markTracked(workspace, names, '--skip-worktree');
}

export async function showToGit(workspace: Workspace, names: string[]): Promise<void> {
  await markTracked(workspace, names, '--no-skip-worktree');

  const file = excludeFile(workspace);
  if (!existsSync(file)) return;

  const rules = await readFile(file, 'latin1');
  await writeFile(file, rules.replace(names.map(literalPattern).join(''), ''), 'latin1');
}

async function markTracked(workspace: Workspace, names: string[], flag: string): Promise<void> {
  const tracked = new Map(await listIndex(workspace, []));
  const list = names.filter((name) => tracked.has(name)).map((name) => `${name}\0`);

  const input = Buffer.from(list.join(''), 'latin1');
  await workspace.git.run(['update-index', flag, '-z', '--stdin'], { input });
}

function excludeFile({ gitDir }: Workspace): string {
  return join(gitDir, 'info/exclude');
}
