import { withForgedWorker } from '../../support/forged-worker.js';
import { localPipeline, mirroredPipeline } from '../../support/pipeline.js';
import { git, scratchFolder } from '../../support/scratch.js';

test('a base that is renamed after implement is followed', async () => {
  const { folder, shipper } = await localPipeline({
    at: 'implemented',
    settings: { autoMerge: true },
  });
  git(folder, 'branch', '--move', 'main', 'trunk');

  expect(await shipper.json('ship', 1)).toMatchObject({ stage: 'merged' });
  expect(git(folder, 'show', 'trunk:export-1.txt')).toContain('three');
});

test('a push that goes to another repository is not taken for a stored record', async () => {
  const { folder, github, shipper } = await mirroredPipeline({ at: 'planned' });
  const other = scratchFolder();
  git(other, 'clone', '--quiet', '--mirror', github.bare, '.');
  git(folder, 'config', 'remote.origin.pushUrl', other);

  const { exitCode, stderr } = await shipper('pause', 1);

  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('push address leads elsewhere')]);
});

test('`show` prints a document as it was written', async () => {
  const document = 'Merge with {**a, **b}, skip **/build/**, and **never** run `/shipper merge`.';
  const { command, finish, shipper } = withForgedWorker(await localPipeline({ at: 'designed' }));
  await command('advance');
  await finish({ document });

  expect((await shipper('show', 1, 'plan')).stdout).toBe(document);
});

test('a report that push protection refuses fails the step, and frees the issue', async () => {
  const { github, command, finish } = withForgedWorker(await mirroredPipeline({ at: 'designed' }));
  github.settings.pushProtection = 'acme_live_';
  await command('advance');

  const { holder, run } = await finish({ document: 'Use the key acme_live_123.' });

  expect(holder).toBeUndefined();
  expect(run).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('push protection'),
  });
});
