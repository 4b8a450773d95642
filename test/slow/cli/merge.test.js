import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BRANCH, localPipeline } from '../../support/pipeline.js';
import { commitFiles, git, writeFiles } from '../../support/scratch.js';

test('merge waits out a file that is in its way, and leaves the rest of the tree alone', async () => {
  const { shipper, folder } = await localPipeline({ at: 'ready' });
  writeFiles(folder, { 'export-1.txt': 'mine\n', 'README.md': '# Edited\n' });

  const refused = await shipper('merge', 1);
  expect(refused.exitCode).toBe(1);
  expect(refused.stdout).toMatch(/Nothing was merged.*export-1\.txt.*working tree is untouched/s);
  expect(readFileSync(join(folder, 'export-1.txt'), 'utf8')).toBe('mine\n');

  git(folder, 'clean', '--force', 'export-1.txt');
  expect(await shipper.json('merge', 1)).toMatchObject({ stage: 'merged' });
  expect(git(folder, 'log', '-1', '--format=%s')).toBe('Add an export (S#1)');
  expect(git(folder, 'status', '--porcelain')).toBe('M README.md');
});

test('a commit that came after the review is merged only if its own review passes it', async () => {
  const { shipper, folder, steps } = await localPipeline({
    at: 'ready',
    steps: {
      'pr-review': (_, { accept, turn }) =>
        accept({ findings: turn === 1 ? [{ body: 'It is late.' }] : [] }),
    },
  });
  git(folder, 'switch', '--quiet', BRANCH);
  commitFiles(folder, { 'late.txt': 'late\n' });
  git(folder, 'switch', '--quiet', 'main');

  expect(await shipper.json('merge', 1)).toMatchObject({
    stage: 'ready',
    advice: { commands: ['merge'] },
  });
  expect(steps()).toEqual(['pr-review', 'pr-remediate', 'pr-review']);
  expect(git(folder, 'rev-list', '--count', 'main')).toBe('1');
});

test('with autoMerge, the backlog merges what is ready', async () => {
  const { shipper, record } = await localPipeline({ at: 'ready', settings: { autoMerge: true } });

  await shipper('ship', '--auto');

  expect(record().stage).toBe('merged');
});
