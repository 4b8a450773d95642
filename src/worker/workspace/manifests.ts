// The files that say what an install fetches, and from where.

import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Git } from '../../git/git.js';

const MANIFESTS = [
  '*.lock *.lockb *.lockfile *-lock.* *.patch *.prisma .tool-versions Makefile',
  'package.json npm-shrinkwrap.json pnpm-workspace.yaml .npmrc .yarnrc* .yarn/** bunfig.toml',
  'deno.json* binding.gyp pyproject.toml setup.py setup.cfg Pipfile uv.toml .python-version',
  '*requirements*.* requirements/** constraints*.txt go.mod go.sum go.work',
  'Cargo.toml .cargo/config* rust-toolchain* Gemfile *.gemspec composer.json mix.exs',
  'pom.xml .mvn/** *.gradle *.gradle.kts gradle*.properties *.versions.toml build.sbt',
  '*.csproj *.fsproj *.props Package.swift Package.resolved pubspec.yaml environment.y*ml',
].flatMap((names) => names.split(' ').map((name) => `**/${name}`));

export interface TreeFile {
  mode: string;
  id: string;
  path: string;
}

export async function filesIn(git: Git, tree: string): Promise<TreeFile[]> {
  const listing = await git.run(['ls-tree', '-r', '-z', '--full-tree', tree]);
  const entries = [...listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g)];

  return entries.map(([, mode = '', id = '', path = '']) => ({ mode, id, path }));
}

/** A script that the install command names counts too. */
export function manifestsAmong(files: TreeFile[], installCommand: string): TreeFile[] {
  const named = installCommand.split(/[\s;&|"'=]+/).map((word) => posix.normalize(word));
  const isManifest = picomatch(MANIFESTS, { dot: true });

  return files.filter(({ path }) => isManifest(path) || named.includes(path));
}

export function digestOf(...values: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(values)).digest('hex');
}
