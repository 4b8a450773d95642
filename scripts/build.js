// Bundles src/ into dist/, or into the folder given as an argument.
//
// Its npm script is `bundle`. If one is named `build`, npm runs an install of its own for a git URL,
// and with `--global` that leaves only a dangling link.
//
// ncc makes a file for each dynamic import, and more for what they share. Imports with the same
// `webpackChunkName` share their files, and a module in them still runs only when it is imported.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { transformSync } from 'esbuild';
import { chunksNotInAction } from './action-chunks.js';
import { DIGEST_FILE, sourceDigest } from './source-digest.js';

/** ncc copies these from Probot's logger. They are for its worker threads, which Probot never starts. */
const UNUSED = ['file.js', 'worker.js', 'worker1.js'];

/** The line with which webpack opens a module. */
const MODULE_START = /^\/\*\*\*\/ \((\([\w, ]*\)) => \{$/gm;

const target = process.argv[2] ?? 'dist';
const digest = sourceDigest();

const { code, assets } = await ncc(resolve('src/main.ts'), {
  cache: false,
  license: 'licenses.txt',
  minify: true,
  quiet: true,
  target: 'es2022',
  // `npm run lint` checks the types.
  transpileOnly: true,
}).catch((error) => {
  // Left uncaught, Node would print ncc's own source line, which is megabytes long.
  console.error(error.message);
  process.exit(1);
});

rmSync(target, { recursive: true, force: true });

for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
  if (UNUSED.includes(name)) continue;

  mkdirSync(dirname(join(target, name)), { recursive: true });
  writeFileSync(join(target, name), name.endsWith('.index.js') ? compact(eager(source)) : source);
}
writeFileSync(join(target, DIGEST_FILE), digest);

// `init` leaves these out of its copy of the Action.
const unneeded = [...chunksNotInAction(code, assets), DIGEST_FILE].sort();
writeFileSync(join(target, 'not-in-action.txt'), `${unneeded.join('\n')}\n`);

/** V8 compiles a `function` in brackets as it reads it. An arrow it reads twice, which makes a start a fifth slower. */
function eager(chunk) {
  return chunk.toString().replace(MODULE_START, '/***/ (function$1 {');
}

/** ncc minifies only the entry. Names stay, so that a stack trace can still be read. */
function compact(chunk) {
  const options = { minifyWhitespace: true, minifySyntax: true, legalComments: 'none' };
  return transformSync(chunk, { ...options, target: 'es2022', lineLimit: 500 }).code;
}
