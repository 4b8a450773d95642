// Jest's global set-up. Many tests run dist/, so it is rebuilt first if the source has changed.

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIGEST_FILE, sourceDigest } from '../../scripts/source-digest.js';

export default function freshDist({ rootDir }) {
  const file = join(rootDir, 'dist', DIGEST_FILE);
  if (existsSync(file) && readFileSync(file, 'utf8') === sourceDigest()) return;

  console.log('\ndist/ is older than the source. Building it.');
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: rootDir, stdio: 'inherit' });
}
