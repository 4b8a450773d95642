import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** The file that the system would run for `command`, if there is one. */
export function findProgram(
  command: string,
  searchPath = '/usr/bin:/bin',
  cwd = process.cwd(),
): string | undefined {
  const folders = command.includes('/') ? [''] : searchPath.split(delimiter);
  return folders.map((folder) => resolve(cwd, folder, command)).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    // Every error of these two calls means that the system would not run this file either.
    return false;
  }
}
