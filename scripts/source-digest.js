// The build leaves a digest of its inputs in dist/, so that a stale bundle is known without building.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const DIGEST_FILE = 'source.sha256';

const BUILD_SCRIPTS = ['scripts/build.js', 'scripts/action-chunks.js'];
const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function sourceDigest() {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `src/${name}`);

  const hash = createHash('sha256');
  for (const file of [...sources.sort(), 'package-lock.json', ...BUILD_SCRIPTS]) {
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return `${hash.digest('hex')}\n`;
}
