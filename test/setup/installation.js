// A small installation, so that tests of `init` neither copy the real bundle nor depend on its age.

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { init } from '../../src/setup/init/init.js';
import { git, scratchFolder, scratchRepository, writeFiles } from '../support/scratch.js';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const REAL = [
  'action.yml',
  'bin',
  'package.json',
  'prompts',
  'reporters',
  'settings.schema.json',
  'templates',
];

export const MAIN = '.github/workflows/shipper.yml';
export const SETTINGS = '.shipper/settings.json';

export function installation(
  files = { 'dist/index.js': '// One.\n', 'dist/1.js': '// A chunk.\n' },
) {
  const root = scratchFolder();
  for (const path of REAL) cpSync(join(PROJECT, path), join(root, path), { recursive: true });

  writeFiles(root, files);
  return root;
}

/** A later version, whose main workflow has this change. */
export function upgrade(from, to) {
  const root = installation({ 'dist/index.js': '// Two.\n', 'dist/2.js': '// A chunk.\n' });
  edit(root, 'templates/shipper.yml', from, to);
  return root;
}

export function read(folder, path) {
  return readFileSync(join(folder, path), 'utf8');
}

export function edit(folder, path, from, to) {
  const text = read(folder, path);
  if (text.replace(from, to) === text) throw new Error(`${path} does not have ${from}`);

  writeFiles(folder, { [path]: text.replace(from, to) });
}

/** A repository whose remote is only a name: `init` must not reach for it. */
export function project(files, url = 'git@github.com:acme/widgets.git') {
  const folder = scratchRepository(files);
  if (url) git(folder, 'remote', 'add', 'origin', url);
  return folder;
}

export const ROOT = installation();

export function initIn(cwd, { root = ROOT, env = {}, ...options } = {}) {
  return init({ cwd, env, root }, options);
}
