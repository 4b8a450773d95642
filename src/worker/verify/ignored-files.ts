// Files that an agent made and git ignores. They are in no commit, which is easy to miss.

import { posix } from 'node:path';
import type { Git } from '../../git/git.js';

const IGNORED = ['ls-files', '-z', '--others', '--ignored', '--exclude-per-directory=.gitignore'];
const NEVER_SOURCE = /(^|\/)(node_modules|__pycache__|\.?venv|coverage|\.\w+_cache)\/$/;
const MOST = 50;

export interface IgnoredFiles {
  all: string[];
  /** Those that the commit's new lines name. */
  used: string[];
}

/** `generated` is what the install and the checks leave in a clean checkout too. */
export async function findIgnoredFiles(
  git: Git,
  { base, revision, generated }: { base: string; revision: string; generated: string[] },
): Promise<IgnoredFiles> {
  const list = async (...options: string[]) =>
    (await git.run(['--literal-pathspecs', ...IGNORED, ...options])).split('\0').filter(Boolean);

  const isGenerated = (path: string) => generated.some((each) => path.startsWith(each));
  const all = (await list('--directory'))
    .filter((path) => !NEVER_SOURCE.test(path) && !isGenerated(path))
    .slice(0, MOST);
  if (all.length === 0) return { all, used: [] };

  const patch = await git.run([
    'diff-tree',
    '-p',
    '--unified=0',
    base,
    revision,
    '--',
    ':!*.gitignore',
    ':!*.md',
  ]);
  const added = patch.match(/^\+(?!\+\+ ).*/gm)?.join('\n') ?? '';

  const files = await list('--', ...all);
  return { all, used: files.filter((path) => namesOf(path).some((name) => added.includes(name))) };
}

/** How an import may name the file. */
function namesOf(path: string): string[] {
  const { dir, base, name } = posix.parse(path);
  const folder = posix.basename(dir);

  if (name === 'index') return [`${folder}/${name}`, `/${folder}'`, `/${folder}"`];
  return folder
    ? [`${folder}/${name}`, `${folder}.${name}`, `./${name}`]
    : [`/${base}`, `./${name}`];
}
