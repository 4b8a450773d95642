// A holder of several steps installs once. What that left is packed before any agent has run, and
// each later step gets a new copy, for as long as the files that list dependencies stay the same.

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { join, posix } from 'node:path';
import picomatch from 'picomatch';
import { runSupervised } from '../process/run.js';
import type { StepContext } from '../step-context.js';
import type { Workspace } from './workspace.js';

const MANIFESTS = [
  '*.lock *.lockb *.lockfile *-lock.* *.patch *.prisma .tool-versions Makefile',
  'package.json npm-shrinkwrap.json pnpm-workspace.yaml .npmrc .yarnrc* deno.json* binding.gyp',
  'pyproject.toml setup.py setup.cfg Pipfile *requirements*.* requirements/** constraints*.txt',
  'go.mod go.sum go.work Cargo.toml rust-toolchain* Gemfile *.gemspec composer.json mix.exs',
  'pom.xml *.gradle *.gradle.kts gradle*.properties *.versions.toml build.sbt',
  '*.csproj *.fsproj *.props Package.swift Package.resolved pubspec.yaml environment.y*ml',
].flatMap((names) => names.split(' ').map((name) => `**/${name}`));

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
  if (!dependenciesDir || !context.holder.onward) return install();

  return workspace.withEverythingStaged(async (env) => {
    const staged = await workspace.git.run(['ls-files', '-z', '--stage'], { env });
    const copy = join(dependenciesDir, digestOfManifests(staged, settings.installCommand));

    if (existsSync(copy)) {
      context.log('The dependencies have not changed, so this step gets a copy of the install.');
      if (await runTar(context, workspace, { script: UNPACK, copy })) return undefined;
    }

    const failure = await install();
    if (failure || existsSync(copy) || (await hasOutputInSubmodules(workspace))) return failure;

    const input = await workspace.git.run(NEW_FILES.split(' '), { env });
    const unfinished = `${copy}-${context.holder.nonce}`;
    await mkdir(unfinished, { recursive: true });

    const isPacked = await runTar(context, workspace, { script: PACK, copy: unfinished, input });
    if (isPacked) await rename(unfinished, copy);
    return undefined;
  });
}

/** `staged` lists each file with its object's id. A script that the command names counts too. */
function digestOfManifests(staged: string, command = ''): string {
  const named = command.split(/[\s;&|"'=]+/).map((word) => posix.normalize(word));
  const isManifest = picomatch(MANIFESTS, { dot: true });

  const entries = staged.split('\0').filter((entry) => {
    const path = entry.slice(entry.indexOf('\t') + 1);
    return isManifest(path) || named.includes(path);
  });
  return createHash('sha256').update(entries.join('\0')).digest('hex');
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
