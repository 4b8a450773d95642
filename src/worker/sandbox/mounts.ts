// Turns lists of paths into bubblewrap's mounts. Each path is the same inside as outside.

import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';

/** The deepest entry decides about a file. What has no entry is not there. */
export interface View {
  read?: string[];
  /** Never name a path below one of these: the sandbox could have made it a link to anywhere. */
  write?: string[];
  /** Files and folders that stay empty even though they are in one that is shown. */
  hide?: string[];
}

type Access = keyof View;

/** If a path is in several lists, the last of these wins. */
const ACCESS: Access[] = ['hide', 'read', 'write'];

export function mountsFor(...views: View[]): string[] {
  const accessTo = new Map<string, Access>();
  const links = new Map<string, string>();

  for (const access of ACCESS) {
    for (const path of views.flatMap((view) => view[access] ?? []).filter(existsSync)) {
      const real = realPath(path);
      accessTo.set(real, access);
      if (access !== 'hide' && resolve(path) !== real) links.set(resolve(path), real);
    }
  }

  const mounted = new Map<string, Access>();
  const inherited = (path: string) =>
    [...mounted].findLast(([folder]) => contains(folder, path))?.[1] ?? 'hide';

  for (const [path, access] of [...accessTo].sort(outermostFirst)) {
    if (access !== inherited(path)) mounted.set(path, access);
  }

  // A link in a folder that is shown is there already.
  const isInLink = (path: string) => [...links.keys()].some((link) => isBelow(link, path));
  const missingLinks = [...links].filter(([path]) => inherited(path) === 'hide' && !isInLink(path));
  const emptied = [...mounted].filter(([path, access]) => access === 'hide' && isFolder(path));

  return [
    ...['--tmpfs', '/tmp'],
    ...[...mounted].flatMap(([path, access]) => mount(path, access)),
    ...missingLinks.flatMap(([path, target]) => ['--symlink', target, path]),
    ...emptied.flatMap(([path]) => ['--remount-ro', path]),
    ...['--remount-ro', '/'],
  ];
}

/** Whether `path` is `folder` or is in it. */
export function contains(folder: string, path: string): boolean {
  return path === folder || isBelow(folder, path);
}

export function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : resolve(path);
}

function mount(path: string, access: Access): string[] {
  if (access === 'hide') {
    return isFolder(path) ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path];
  }
  return [access === 'read' ? '--ro-bind' : '--bind', path, path];
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function outermostFirst([one]: [string, Access], [other]: [string, Access]): number {
  return one.length - other.length;
}

function isBelow(folder: string, path: string): boolean {
  return path.startsWith(folder === '/' ? folder : `${folder}/`);
}
