import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { check } from 'prettier';
import { scratchFolder, writeFiles } from '../../support/scratch.js';
import { read } from '../../setup/installation.js';

const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

function generate(cwd, ...args) {
  return execa(inProject('node_modules/.bin/tsx'), [inProject('scripts/generate.js'), ...args], {
    cwd,
    reject: false,
  });
}

const block = (name) => `<!-- generated:${name} -->\nStale.\n<!-- /generated -->\n`;

test('--check names the drift and the command, and that command fills every block', async () => {
  const folder = scratchFolder();
  const names = ['settings', 'comment-commands', 'cli', 'action-inputs', 'mcp-tools', 'limits'];
  writeFiles(folder, { 'docs/all.md': `# All\n\n${names.map(block).join('\n')}` });

  const { exitCode, stderr } = await generate(folder, '--check');
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/docs\/all.md.*npm run generate/)]);
  expect(read(folder, 'docs/all.md')).toContain('Stale.');

  await generate(folder);
  const page = read(folder, 'docs/all.md');

  expect(page).toMatch(
    /`caps.spendUsd`[^]*`\/shipper groom`[^]*`shipper issue restore <issue>`[^]*`phase`[^]*`dsh_wait\([^]*200 MB/,
  );
  expect(await check(page, { parser: 'markdown' })).toBe(true);
  expect((await generate(folder, '--check')).exitCode).toBe(0);
});

test.each([
  [block('setings'), 'there is no block "setings"'],
  [`<!-- generated:cli -->\nOur prose.\n${block('limits')}`, 'lacks its <!-- /generated -->'],
])('a wrong block is an error, and loses no text', async (page, words) => {
  const folder = scratchFolder();
  writeFiles(folder, { 'docs/a.md': page });

  expect((await generate(folder)).stderr).toContain(words);
  expect(read(folder, 'docs/a.md')).toBe(page);
});
