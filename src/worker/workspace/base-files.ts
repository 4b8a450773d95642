// An agent loads its guidance and settings from the workspace, and the branch must not choose them.
// So for one turn, those that differ are as the base has them. The branch's versions wait in a
// folder beside them, under names that no agent loads, where they can be read and edited.

import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import * as z from 'zod';
import { GITLINK, rawDiff } from '../../git/raw-diff.js';
import { branchCopyOf } from '../../text/prompt/base-files.js';
import { type FileList, listIndex, readFiles, replaceFiles, type Version } from './file-list.js';
import { hideFromGit, showToGit } from './hide-from-git.js';
import { mergeEdit } from './merge-edit.js';
import type { Workspace } from './workspace.js';

const versionSchema = z.object({ mode: z.string(), id: z.string() }).optional();
const swapsSchema = z.array(
  z.object({ name: z.string(), shown: versionSchema, branch: versionSchema }),
);

type Swap = z.infer<typeof swapsSchema>[number];

/** If this is gone too, the copies were not deleted on purpose, but by a command such as `git clean`. */
const MARKER = branchCopyOf('.keep');

/** Each is a file or a folder, at any depth. */
interface Paths {
  fromBase: string[];
  leftOut: string[];
}

export function pathspecsFor(paths: string[], magic = ''): string[] {
  return paths
    .flatMap((path) => [path, `${path}/**`])
    .map((glob) => `:(${magic}glob,icase)**/${glob}`);
}

/** Returns the files that are not as the branch has them, until `restoreBranchFiles`. */
export async function showBaseFiles(workspace: Workspace, base: string, paths: Paths) {
  const swaps = await findSwaps(workspace, base, paths);
  if (swaps.length === 0) return [];

  await writeFile(swapsFile(workspace), JSON.stringify(swaps));
  await replaceFiles(workspace, onBranch(swaps), await withMarker(workspace, duringTurn(swaps)));
  await hideFromGit(workspace, namesIn(swaps));

  return swaps.map(({ name }) => Buffer.from(name, 'latin1').toString());
}

/** Keeps the agent's edits to either version. True if they left conflict markers in a file. */
export async function restoreBranchFiles(workspace: Workspace): Promise<boolean> {
  if (!existsSync(swapsFile(workspace))) return false;

  const swaps = swapsSchema.parse(JSON.parse(await readFile(swapsFile(workspace), 'utf8')));
  await workspace.removeLocks();

  const known = await withMarker(workspace, [...onBranch(swaps), ...duringTurn(swaps)]);
  const now = await readFiles(workspace, known);
  const wanted: FileList = [];
  let hasConflicts = false;

  for (const { name, shown, branch } of swaps) {
    const copy = now.get(branchCopyOf(name)) ?? (now.has(MARKER) ? undefined : branch);
    const merged = await mergeEdit(workspace, shown, now.get(name), copy);
    wanted.push([name, merged.version]);
    hasConflicts ||= merged.hasConflicts;
  }

  await replaceFiles(workspace, [...now], wanted);
  await showToGit(workspace, namesIn(swaps));
  await rm(swapsFile(workspace));

  return hasConflicts;
}

function findSwaps(workspace: Workspace, base: string, paths: Paths): Promise<Swap[]> {
  const existing = (version: Version) => (Number(version.mode) ? version : undefined);
  const leftOut = pathspecsFor(paths.leftOut);
  const fromBase = [...pathspecsFor(paths.fromBase), ...pathspecsFor(paths.leftOut, 'exclude,')];

  return workspace.withEverythingStaged(async (env) => {
    const [changes, hidden] = await Promise.all([
      rawDiff(workspace.git, ['diff-index', '--cached', base, '--', ...fromBase], { env }),
      leftOut.length > 0 ? listIndex(workspace, leftOut, { env }) : [],
    ]);

    const swaps: Swap[] = [
      ...changes.map(({ name, from, to }) => ({
        name,
        shown: existing(from),
        branch: existing(to),
      })),
      ...hidden.map(([name, branch]) => ({ name, branch })),
    ];
    return swaps.filter(({ shown, branch }) => shown?.mode !== GITLINK && branch?.mode !== GITLINK);
  });
}

function onBranch(swaps: Swap[]): FileList {
  return swaps.map(({ name, branch }) => [name, branch]);
}

function duringTurn(swaps: Swap[]): FileList {
  return swaps.flatMap(({ name, shown, branch }): FileList => [
    [name, shown],
    [branchCopyOf(name), branch],
  ]);
}

async function withMarker({ git }: Workspace, files: FileList): Promise<FileList> {
  const id = await git.run(['hash-object', '-w', '--stdin'], { input: '' });
  return [...files, [MARKER, { mode: '100644', id }]];
}

function namesIn(swaps: Swap[]): string[] {
  return [MARKER, ...swaps.flatMap(({ name }) => [name, branchCopyOf(name)])];
}

/** It is on disk, out of the sandbox's sight, for whoever recovers a dead supervisor's work. */
function swapsFile({ path }: Workspace): string {
  return `${path}.swaps.json`;
}
