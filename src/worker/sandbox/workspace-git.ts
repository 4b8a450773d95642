// A program in the sandbox can make git run anything, through the workspace's configuration or that
// of a repository inside it. So from then on, Shipper's own git runs in a sandbox there too.

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import type { Confinement } from '../../git/git.js';
import { removeLinks } from './remove-links.js';

const ALTERNATES = 'objects/info/alternates';

/** It is kept on disk, out of the sandbox's sight, for whoever recovers a dead supervisor's work. */
function commandFile(workspace: string): string {
  return `${workspace}.sandbox.json`;
}

export function confineGit(workspace: string, command: string[]): void {
  writeFileSync(commandFile(workspace), JSON.stringify(command));
}

/** Undefined until a program has run in the sandbox there. */
export function confinementOf(workspace: string): Confinement | undefined {
  if (!existsSync(commandFile(workspace))) return undefined;

  return {
    command: z.array(z.string()).parse(JSON.parse(readFileSync(commandFile(workspace), 'utf8'))),
    cleanUp: () => removeLinks(join(workspace, '.git')),
  };
}

/** The object folders that a workspace borrows from. Ask before anything untrusted has run in it. */
export function borrowedObjects(workspace: string): string[] {
  const gitDir = join(workspace, '.git');
  const lists = readdirSync(gitDir, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(ALTERNATES))
    .map((path) => join(gitDir, path));

  const borrowed = new Set(lists.flatMap(foldersIn));

  // A clone may borrow in its turn. The loop also visits what it adds.
  for (const folder of borrowed) {
    for (const next of foldersIn(join(folder, 'info/alternates'))) borrowed.add(next);
  }
  return [...borrowed];
}

function foldersIn(list: string): string[] {
  const lines = existsSync(list) ? readFileSync(list, 'utf8').split('\n') : [];

  return lines
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => resolve(dirname(list), '..', line));
}
