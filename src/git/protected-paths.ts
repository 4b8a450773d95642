// Which paths an agent may not change.

import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Git } from './git.js';
import { readObjects } from './objects.js';

/** What is in these folders runs, or is obeyed, so the same goes for whatever they link to. */
const ALWAYS_PROTECTED = ['.github', '.shipper'];

/** The most links that a system follows in one path. */
const LINK_DEPTH = 40;

export async function protectedMatcher(
  git: Git,
  base: string,
  patterns: string[],
): Promise<(path: string) => boolean> {
  const globs = patterns.map(globOf);
  const matches = picomatch(globs, { dot: true, nocase: true, nonegate: true });
  const literal = new Set([...(await withLinked(git, base)), ...globs].map(comparable));

  return (path) =>
    withFolders(comparable(path)).some((candidate) => literal.has(candidate) || matches(candidate));
}

/** `/deploy/`, `./deploy` and `deploy` are one folder. The settings refuse what is ambiguous. */
function globOf(pattern: string): string {
  return posix.resolve('/', pattern.trim()).slice(1).normalize() || '**';
}

/** On macOS and Windows `.GitHub` is `.github`, and an accent may be stored in two ways. */
function comparable(path: string): string {
  return path.normalize().toLowerCase();
}

function withFolders(path: string): string[] {
  const parts = path.split('/');
  return parts.map((_, index) => parts.slice(0, index + 1).join('/'));
}

/** `ALWAYS_PROTECTED`, what its links lead to, and the links on the way there. */
async function withLinked(git: Git, commit: string): Promise<string[]> {
  const found = new Set(ALWAYS_PROTECTED);
  let paths = ALWAYS_PROTECTED;

  const hasLinks = (await linksIn(git, commit, paths)).length > 0;
  const links = hasLinks ? await linksIn(git, commit, []) : [];
  const passed: string[] = [];

  for (let depth = 0; depth < LINK_DEPTH && paths.length > 0; depth++) {
    const next: string[] = [];

    for (const { link, target } of links) {
      if (paths.some((path) => withFolders(link).includes(path))) next.push(target);

      for (const path of paths.filter((each) => each.startsWith(`${link}/`))) {
        passed.push(link);
        next.push(target + path.slice(link.length));
      }
    }
    paths = [...new Set(next)].filter((path) => !found.has(path));
    for (const path of paths) found.add(path);
  }
  return [...found, ...passed];
}

async function linksIn(git: Git, commit: string, folders: string[]) {
  const listing = await git.run(['ls-tree', '-r', '-z', '--full-tree', commit, '--', ...folders]);
  const entries = [...listing.matchAll(/(?<=^|\0)120000 blob (\w+)\t([^\0]+)/g)];
  const contents = await readObjects(
    git,
    entries.map(([, id = '']) => id),
  );

  return entries.map(([, , link = ''], index) => ({
    link,
    target: posix.join(posix.dirname(link), contents[index]?.text ?? '').replace(/\/$/, ''),
  }));
}
