import { chmodSync, lstatSync, readdirSync, rmSync } from 'node:fs';
import { hasCode } from '../error-code.js';

const OWNER_MAY_DO_ALL = 0o700;

/**
 * Leaves only files and folders at `path`. Outside the sandbox, a link that was made inside would
 * lead Shipper to any file of the machine, and a named pipe would make it wait for ever.
 */
export function removeLinks(path: string): void {
  // As bytes, because a name need not be valid text.
  visit(Buffer.from(path));
}

function visit(path: Buffer): void {
  try {
    const stats = lstatSync(path);
    if (stats.isFile()) return;
    if (!stats.isDirectory()) return rmSync(path);

    if (~stats.mode & OWNER_MAY_DO_ALL) chmodSync(path, stats.mode | OWNER_MAY_DO_ALL);

    for (const entry of readdirSync(path, { encoding: 'buffer', withFileTypes: true })) {
      if (!entry.isFile()) visit(Buffer.concat([path, Buffer.from('/'), entry.name]));
    }
  } catch (error) {
    if (!hasCode(error, 'ENOENT')) throw error;
  }
}
