// What a commit changes, sorted into code and what travels with the tests.

import { isDeepStrictEqual } from 'node:util';
import type { Git } from '../../git/git.js';
import { type Change, GITLINK, pathOf, rawDiff } from '../../git/raw-diff.js';
import type { Settings } from '../../settings/schema.js';
import { isPicture, isProse, isRunnerConfiguration, testMatcher } from './test-paths.js';
import { filesOfChecks, readManifest, scriptsOfChecks, withTestPart } from './test-scripts.js';

const PLAIN_FILE = /^(100644|000000)$/;
const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm;

export interface ChangedFile extends Change {
  path: string;
  kind: 'test' | 'runner' | 'prose' | 'code';
  /** Undefined if it is not text. */
  lines?: { added: number; removed: number };
  /** It is one end of a move that changed nothing in it. */
  isMoved: boolean;
  /** Of a manifest whose test scripts changed: each side's text, with the other side's scripts. */
  crossed?: { base: string; change: string };
}

export interface CodeChange {
  base: string;
  revision: string;
  files: ChangedFile[];
}

/** Lines count from 0. */
export interface Hunk {
  old: { start: number; lines: string[] };
  new: { start: number; lines: string[] };
}

export async function readChange(
  git: Git,
  { base, revision }: Pick<CodeChange, 'base' | 'revision'>,
  settings: Settings,
): Promise<CodeChange> {
  const range = ['-r', base, revision];
  const changes = await rawDiff(git, ['diff-tree', ...range]);
  if (changes.length === 0) return { base, revision, files: [] };

  const counts = await git.run(['diff-tree', '-z', '--numstat', '--no-renames', ...range]);
  const lines = counts.split('\0').map(countOf);

  const isTest = testMatcher(settings);
  const runners = await runnerFiles(git, base, settings.checks);
  const [removed, added] = [idsOf(changes, 'D', 'from'), idsOf(changes, 'A', 'to')];

  function kindOf(path: string, { from, to }: Change): ChangedFile['kind'] {
    if (isRunnerConfiguration(path)) return 'runner';
    if (isTest(path)) return 'test';
    if (runners.includes(path)) return 'runner';

    const isPlain = PLAIN_FILE.test(from.mode) && PLAIN_FILE.test(to.mode);
    return isPlain && isProse(path) ? 'prose' : 'code';
  }

  const files: ChangedFile[] = [];
  for (const [index, change] of changes.entries()) {
    const { status, from, to } = change;
    const path = pathOf(change);
    const isMoved =
      (status === 'D' && added.has(from.id)) || (status === 'A' && removed.has(to.id));
    const file = { ...change, path, kind: kindOf(path, change), lines: lines[index], isMoved };

    const isManifest = file.kind === 'code' && status === 'M' && /(^|\/)package\.json$/.test(path);
    files.push(isManifest ? await splitManifest(git, file, settings.checks) : file);
  }
  return { base, revision, files };
}

function countOf(entry: string): ChangedFile['lines'] {
  const [, added, removed] = /^(\d+)\t(\d+)\t/.exec(entry) ?? [];
  return added ? { added: Number(added), removed: Number(removed) } : undefined;
}

function idsOf(changes: Change[], status: string, side: 'from' | 'to'): Set<string> {
  return new Set(changes.filter((each) => each.status === status).map((each) => each[side].id));
}

async function runnerFiles(git: Git, base: string, checks: string[]): Promise<string[]> {
  if (checks.length === 0) return [];

  const manifest = readManifest(await git.ask(['cat-file', 'blob', `${base}:package.json`]));
  const scripts = scriptsOfChecks(checks, manifest ? [manifest] : []);
  return filesOfChecks([...checks, ...scripts.values()]);
}

async function splitManifest(git: Git, file: ChangedFile, checks: string[]): Promise<ChangedFile> {
  const before = readManifest(await textOf(git, file.from.id));
  const after = readManifest(await textOf(git, file.to.id));
  if (!before || !after) return file;

  const scripts = [...scriptsOfChecks(checks, [before, after]).keys()];
  const base = withTestPart(before, after, scripts);
  if (isDeepStrictEqual(base, before)) return file;
  if (isDeepStrictEqual(base, after)) return { ...file, kind: 'runner' };

  const change = withTestPart(after, before, scripts);
  const text = (json: object) => `${JSON.stringify(json, undefined, 2)}\n`;
  return { ...file, crossed: { base: text(base), change: text(change) } };
}

/** As Latin-1 if it is to be written back, which keeps every byte. */
export async function textOf(git: Git, blob: string, encoding?: 'latin1'): Promise<string> {
  return (await git.attempt(['cat-file', 'blob', blob])).stdout.toString(encoding);
}

/** For a file that both sides have. */
export async function hunksOf(git: Git, { from, to }: ChangedFile) {
  const before = (await textOf(git, from.id, 'latin1')).split('\n');
  const after = (await textOf(git, to.id, 'latin1')).split('\n');

  const options = ['--unified=0', '--inter-hunk-context=0', '--no-ext-diff', '--no-textconv'];
  const patch = await git.run(['diff', '--no-color', ...options, from.id, to.id]);

  // An empty side is numbered by the line before it.
  const side = (lines: string[], first = '', count = '1') => {
    const start = Number(first) - (count === '0' ? 0 : 1);
    return { start, lines: lines.slice(start, start + Number(count)) };
  };
  const hunks = [...patch.matchAll(HUNK)].map(
    ([, oldFirst, oldCount, newFirst, newCount]): Hunk => ({
      old: side(before, oldFirst, oldCount),
      new: side(after, newFirst, newCount),
    }),
  );
  return { before, after, hunks };
}

export function isSubmodule({ from, to }: Change): boolean {
  return from.mode === GITLINK || to.mode === GITLINK;
}

/** Whether all that it changes is prose, pictures and added tests. */
export function changesNoCode({ files }: CodeChange): boolean {
  return files.every(({ kind, status, isMoved, lines, ...change }) => {
    const onlyAdds = status === 'A' || isMoved || lines?.removed === 0;
    return kind === 'prose' || (kind === 'test' && onlyAdds && !isSubmodule({ ...change, status }));
  });
}

/** Undefined if a file that is no picture cannot be counted. */
export function changedLines({ files }: CodeChange): number | undefined {
  if (files.some(({ lines, path }) => !lines && !isPicture(path))) return undefined;
  return files.reduce((sum, { lines }) => sum + (lines ? lines.added + lines.removed : 0), 0);
}
