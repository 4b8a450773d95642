import { randomBytes } from 'node:crypto';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from '../../../src/git/git.js';
import { addedFiles, storedBytes } from '../../../src/worker/outcome/size.js';
import { commitFiles, scratchRepository } from '../../support/scratch.js';

const SIZE = 100_000;

test('added files count once each, and what a pack holds as a difference does not count', async () => {
  const folder = scratchRepository();
  const commit = (files) => {
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
    return commitFiles(folder, {});
  };

  const start = commit({ moved: randomBytes(SIZE), changed: randomBytes(SIZE) });
  renameSync(join(folder, 'moved'), join(folder, 'elsewhere'));
  commit({ changed: randomBytes(SIZE), 'the largest': randomBytes(2 * SIZE) });
  const twin = randomBytes(SIZE);
  const tip = commit({ 'the largest': randomBytes(2 * SIZE), twin, copy: twin });

  const git = new Git(folder);
  const range = { tips: [tip], known: [start] };

  expect(await storedBytes(git, range)).toBeGreaterThan(6 * SIZE);
  expect(await addedFiles(git, [start, tip], range)).toEqual({
    bytes: 3 * SIZE,
    largest: 'the largest',
  });
});

test('text is not estimated above what its bundle takes', async () => {
  const folder = scratchRepository();
  const start = commitFiles(folder, {});
  const rows = Array.from({ length: 50_000 }, (_, row) => `${row},customer ${row % 97},paid\n`);
  const tip = commitFiles(folder, { 'rows.csv': rows.join('') });

  const git = new Git(folder);
  const { bytes } = await addedFiles(git, [start, tip], { tips: [tip], known: [start] });
  const bundle = await git.attempt(['bundle', 'create', '-', 'HEAD', '--not', start]);

  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(bundle.stdout.length);
});
