import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writePatch } from '../../../src/worker/outcome/patch.js';
import { Workspace } from '../../../src/worker/workspace/workspace.js';
import { commitFiles, git, scratchFolder, scratchRepository } from '../../support/scratch.js';

async function patchOf(folder, secrets) {
  const path = join(scratchFolder(), 'patch');
  await writePatch(new Workspace(folder, process.env), ['HEAD^', 'HEAD'], path, secrets);
  return path;
}

test('a patch brings back binary files, and text in any encoding', async () => {
  const files = {
    utf8: Buffer.from('Grüße\n'),
    latin1: Buffer.from('Grüße\n', 'latin1'),
    binary: Buffer.from([0, 255, 1]),
  };
  const folder = scratchRepository();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  commitFiles(folder, {});

  const patch = await patchOf(folder, []);
  git(folder, 'reset', '--hard', 'HEAD^');
  git(folder, 'apply', patch);

  for (const [name, bytes] of Object.entries(files)) {
    expect(readFileSync(join(folder, name))).toEqual(bytes);
  }
});

test('a secret in the old lines of a long patch is removed in every form', async () => {
  const secret = 'ein-geheimer-Schlüssel';
  const line = `${secret} ${encodeURIComponent(secret)}\n`;
  const folder = scratchRepository({ old: line.repeat(50_000) });
  commitFiles(folder, { old: '' });

  const patch = readFileSync(await patchOf(folder, [secret]), 'utf8');

  expect(patch.match(/^-\[redacted] \[redacted]$/gm)).toHaveLength(50_000);
});
