// Which pnpm a project uses, if it does not say. The newest will not do: it refuses an older lock
// file, and fails on each build script that an older one ran unasked.

import type { Folder } from './folder.js';
import { readPnpmWorkspace, type Manifest } from './package-json.js';

/** The newest pnpm that reads each older format of the lock file. */
const FOR_OLDER_FORMAT: Record<string, number> = { 5: 7, 6: 8 };

/** All that pnpm 9 reads from pnpm-workspace.yaml. */
const WORKSPACE_KEYS = ['packages', 'catalog', 'catalogs'];

export function pnpmMajor(folder: Folder, manifest: Manifest): string {
  const lock = folder.read('pnpm-lock.yaml');
  const format = /^lockfileVersion: ['"]?(\d+)/m.exec(lock)?.[1] ?? '';
  const required = Number(/\d+/.exec(manifest.engines.pnpm ?? '')?.[0] ?? 0);

  return String(FOR_OLDER_FORMAT[format] ?? Math.max(required, byTraces(folder, manifest, lock)));
}

/** Every version from 9 on writes format 9. This is the oldest that would have left these files. */
function byTraces(folder: Folder, { pnpm }: Manifest, lock: string): number {
  const settings = Object.keys(readPnpmWorkspace(folder));
  if (settings.includes('allowBuilds') || lock.startsWith('---')) return 11;

  const isLater =
    settings.some((key) => !WORKSPACE_KEYS.includes(key)) ||
    'ignoredBuiltDependencies' in pnpm ||
    /^\w+Checksum: sha256-|^ +hash: \w{64}$/m.test(lock);
  return isLater ? 10 : 9;
}
