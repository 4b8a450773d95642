// The simulation runs as one bundle. There the operations' lazy imports take no real time, which
// would otherwise decide who goes first, and a bug can be seeded without touching the source.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** These are pure, and parsing the same few texts again would take a third of the time. */
const REMEMBERED = [
  remembering('src/text/neutralise.ts', 'neutralise'),
  remembering('src/text/reply/markdown.ts', 'blocksOf'),
];

/** A URL that holds the bundle. `bug` is `{ file, from, to }`: the one place to change. */
export async function bundle(bug) {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'test/simulation/thread.js')],
    ...{ write: false, bundle: true, platform: 'node', format: 'esm', logLevel: 'silent' },
    // Without a name, each line of a stack trace would hold the whole URL.
    footer: { js: '//# sourceURL=simulation.js' },
    plugins: await Promise.all([...REMEMBERED, ...(bug ? [bug] : [])].map(editing)),
  });

  return new URL(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`,
  );
}

function remembering(file, name) {
  const to = `const known = new Map();
    export function ${name}(text) {
      if (known.size > 20_000) known.clear();
      if (!known.has(text)) known.set(text, ${name}Anew(text));
      return known.get(text);
    }
    function ${name}Anew(`;

  return { file, from: `export function ${name}(`, to };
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
