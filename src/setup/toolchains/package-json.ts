// Reads a package.json as strictly as npm does, and finds the members of its workspace.

import { dirname, normalize } from 'node:path/posix';
import picomatch from 'picomatch';
import { parse } from 'yaml';
import * as z from 'zod';
import { messageOf } from '../../core/refusal.js';
import { parseWithComments } from '../../settings/parse.js';
import type { Folder } from './folder.js';

export const PNPM_WORKSPACE = 'pnpm-workspace.yaml';

const table = z.record(z.string(), z.unknown()).catch({});
const globs = z.array(z.string());
const listedGlobs = z.object({ packages: globs }).transform(({ packages }) => packages);

const manifestSchema = z.object({
  packageManager: z.string().trim().catch(''),
  scripts: z.object({ test: z.string().trim() }).catch({ test: '' }),
  engines: z.record(z.string(), z.string()).catch({}),
  pnpm: table,
  workspaces: z.union([globs, listedGlobs]).catch([]),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function readManifest(folder: Folder): Manifest {
  // A pnpm workspace needs none at its top.
  const text = folder.has('package.json') ? folder.read('package.json') : '{}';

  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw folder.unreadable('package.json', `it is not valid JSON: ${faultIn(text, error)}`);
  }

  const { data } = manifestSchema.safeParse(json);
  if (!data) throw folder.unreadable('package.json', 'it must contain one object.');
  return data;
}

/** Node's own message gives no line, and may quote many. */
function faultIn(text: string, error: unknown): string {
  if (!text.trim()) return 'it is empty.';

  const offset = /at position (\d+)/.exec(messageOf(error))?.[1];
  const line = offset ? `line ${text.slice(0, Number(offset)).split('\n').length}: ` : '';
  const lenient = `${line}npm allows no comments, trailing commas or invisible characters.`;

  return parseWithComments(text).problem ?? lenient;
}

/** `npm init` writes a script that only fails. */
export function testScriptOf({ scripts }: Manifest): 'real' | 'placeholder' | 'none' {
  if (scripts.test === '') return 'none';
  return scripts.test.includes('no test specified') ? 'placeholder' : 'real';
}

/** Their paths within the folder. */
export function membersOf(folder: Folder, manifest: Manifest, manager: string): string[] {
  const patterns =
    manager === 'pnpm'
      ? listedGlobs.catch([]).parse(readPnpmWorkspace(folder))
      : manifest.workspaces;
  const matcher = (list: string[]) =>
    picomatch(list.map((glob) => normalize(`${glob}/package.json`)));

  const isIncluded = matcher(patterns.filter((glob) => !glob.startsWith('!')));
  const isExcluded = matcher(patterns.flatMap((glob) => /^!(.+)/.exec(glob)?.[1] ?? []));

  return folder
    .files()
    .filter((path) => path.endsWith('/package.json') && isIncluded(path) && !isExcluded(path))
    .filter((path) => !path.includes('node_modules/') && folder.has(path))
    .map((path) => dirname(path));
}

/** It may list members, hold settings, or both. */
export function readPnpmWorkspace(folder: Folder): Record<string, unknown> {
  try {
    return table.parse(parse(folder.read(PNPM_WORKSPACE), { logLevel: 'error' }));
  } catch (error) {
    throw folder.unreadable(PNPM_WORKSPACE, messageOf(error).replace(/:?\n[^]*|$/, '.'));
  }
}
