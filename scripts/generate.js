// Writes settings.schema.json, the workflow's agent secrets, and the generated blocks of the docs.
// With --check it writes nothing, and fails if any of them is out of date.

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { withAgentSecrets } from './generate/agent-secrets.js';
import { BLOCKS } from './generate/blocks.js';
import { settingsJsonSchema } from './generate/settings.js';

const WORKFLOW = 'templates/shipper.yml';
const BLOCK = /^<!-- generated:(\S+) -->$([^]*?)(^<!-- \/generated -->$|(?![^]))/gm;

const { values: options } = parseArgs({ options: { check: { type: 'boolean' } } });

try {
  const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
  const wanted = new Map([
    [
      'settings.schema.json',
      await formatted(JSON.stringify(settingsJsonSchema(), null, 2), 'settings.schema.json'),
    ],
  ]);

  if (existsSync(WORKFLOW)) wanted.set(WORKFLOW, withAgentSecrets(readFileSync(WORKFLOW, 'utf8')));

  for (const page of pages.filter((path) => path.endsWith('.md') && existsSync(path))) {
    wanted.set(page, await filled(page));
  }

  const stale = [...wanted].filter(
    ([path, text]) => !existsSync(path) || readFileSync(path, 'utf8') !== text,
  );
  if (options.check && stale.length > 0) {
    const names = stale.map(([path]) => path).join(', ');
    throw new Error(`Out of date: ${names}. Run \`npm run generate\`, and commit the result.`);
  }

  for (const [path, text] of stale) {
    writeFileSync(path, text);
    console.log(`Wrote ${path}`);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

async function filled(page) {
  const text = readFileSync(page, 'utf8');
  const contents = new Map();

  for (const [, name, inside, end] of text.matchAll(BLOCK)) {
    if (!Object.hasOwn(BLOCKS, name)) {
      throw new Error(
        `${page}: there is no block "${name}". There are: ${Object.keys(BLOCKS).join(', ')}.`,
      );
    }
    if (!end || inside.includes('<!-- generated:')) {
      throw new Error(`${page}: the block "${name}" lacks its <!-- /generated -->.`);
    }
    contents.set(name, await formatted(BLOCKS[name](), page));
  }

  return text.replace(
    BLOCK,
    (_, name, inside, end) => `<!-- generated:${name} -->\n\n${contents.get(name)}\n${end}`,
  );
}

async function formatted(text, filepath) {
  return format(text, { ...(await resolveConfig(import.meta.filename)), filepath });
}
