// A holder of several steps installs once. What that left is packed before any agent has run, and
// each later step gets a new copy, for as long as the files that it came from stay the same.

import { existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { runSupervised } from '../process/run.js';
import type { StepContext } from '../step-context.js';
import { digestOf, filesIn, manifestsAmong } from './manifests.js';
import { watchReads } from './read-files.js';
import type { Workspace } from './workspace.js';

// `$1` is the folder of the copy. In the sandbox `$2` is the home, which has the installer's cache.
const PACK = `tar -cf "$1/files.tar" --null -T - && { [ -z "$2" ] || tar -cf "$1/home.tar" -C "$2" .; }`;
const UNPACK = `tar -xof "$1/files.tar" && { [ -z "$2" ] || tar -xof "$1/home.tar" -C "$2"; }`;

const NEW_FILES = 'ls-files -z --others --directory';

/** `install` gives the reason if it fails, and so does this. */
export async function installOnce(
  context: StepContext,
  workspace: Workspace,
  install: () => Promise<string | undefined>,
): Promise<string | undefined> {
  const { dependenciesDir, settings } = context.job;
  if (!dependenciesDir || !context.holder.series) return install();

  return workspace.withEverythingStaged(async (env) => {
    const files = await filesIn(workspace.git, await workspace.git.run(['write-tree'], { env }));
    const manifests = new Set(manifestsAmong(files, settings.installCommand ?? ''));

    // An install that reads the code may have built it, so it holds only for that very code.
    const forManifests = join(dependenciesDir, digestOf('manifests', [...manifests]));
    const forThisCode = join(dependenciesDir, digestOf('code', files));
    const earlier = [forThisCode, forManifests].find(existsSync);

    if (earlier) {
      context.log('The dependencies have not changed, so this step gets a copy of the install.');
      return (await runTar(context, workspace, { script: UNPACK, copy: earlier }))
        ? undefined
        : install();
    }

    const code = files.filter((file) => !manifests.has(file)).map(({ path }) => path);
    const hasReadCode = await watchReads(workspace, code);
    const failure = await install();

    const copy = (await hasReadCode()) ? forThisCode : forManifests;
    if (failure || (await hasOutputInSubmodules(workspace))) return failure;

    const input = await workspace.git.run(NEW_FILES.split(' '), { env });
    const unfinished = `${copy}-${context.holder.nonce}`;
    await mkdir(unfinished, { recursive: true });

    const isPacked = await runTar(context, workspace, { script: PACK, copy: unfinished, input });
    if (isPacked) await rename(unfinished, copy);
    return undefined;
  });
}

async function hasOutputInSubmodules({ git, path }: Workspace): Promise<boolean> {
  if (!existsSync(join(path, '.gitmodules'))) return false;

  const listing = ['submodule', 'foreach', '--quiet', '--recursive', `git ${NEW_FILES}`];
  return (await git.ask(listing)) !== '';
}

/** It runs as the install does, because a link in the workspace must not lead out of the sandbox. */
async function runTar(
  { job, supervision, watcher, log }: StepContext,
  { path }: Workspace,
  { script, copy, input }: { script: string; copy: string; input?: string },
): Promise<boolean> {
  const args = ['-c', script, 'sh', copy, supervision.sandbox?.home ?? ''];
  const access = script === PACK ? { writes: [copy] } : { reads: [copy] };
  const timeoutMs = job.settings.checkTimeoutMinutes * 60_000;

  const program = { command: 'sh', args, cwd: path, input, timeoutMs, ...access };
  const { end, exitCode } = await runSupervised(program, supervision);
  watcher.throwIfStopped();
  if (end === 'exited' && exitCode === 0) return true;

  log('The installed dependencies could not be copied, so they are installed again when needed.');
  return false;
}
