// The simulation runs as one bundle. There the operations' lazy imports take no real time, which
// would otherwise decide who goes first, and a bug can be seeded without touching the source.

import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The function is pure, and parsing the same few texts again would take a third of the time. */
const REMEMBER_MARKDOWN = {
  file: 'src/text/neutralise.ts',
  from: 'export function neutralise(',
  to: `const known = new Map();
    export function neutralise(text) {
      if (known.size > 20_000) known.clear();
      if (!known.has(text)) known.set(text, neutraliseAnew(text));
      return known.get(text);
    }
    function neutraliseAnew(`,
};

/** `bug` is `{ file, from, to }`: the one place in that file to change. */
export async function loadSimulation(bug) {
  const folder = await mkdtemp(join(tmpdir(), 'shipper-simulation-'));
  const outfile = join(folder, 'simulation.mjs');

  try {
    await build({
      entryPoints: [join(ROOT, 'test/simulation/simulate.js')],
      ...{ outfile, bundle: true, platform: 'node', format: 'esm', logLevel: 'silent' },
      plugins: await Promise.all([REMEMBER_MARKDOWN, ...(bug ? [bug] : [])].map(editing)),
    });
    return await import(pathToFileURL(outfile));
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function editing({ file, from, to }) {
  const path = join(ROOT, file);
  const parts = (await readFile(path, 'utf8')).split(from);
  if (parts.length !== 2) {
    throw new Error(`${file} has \`${from}\` ${parts.length - 1} times, so update that edit.`);
  }

  const edited = { contents: parts.join(to), loader: 'ts' };
  return {
    name: `edit ${file}`,
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.ts$/ }, (loaded) => (loaded.path === path ? edited : undefined)),
  };
}
