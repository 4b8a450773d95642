import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The version of the Shipper that is installed in `root`. */
export function versionIn(root: string): string {
  const manifest = readFileSync(join(root, 'package.json'), 'utf8');

  // It is Shipper's own manifest, which always has one.
  return (JSON.parse(manifest) as { version: string }).version;
}
