import { execa } from 'execa';
import { actionVersion } from '../../src/operations/wiring/older-action.js';
import { openClone } from '../../src/operations/wiring/open-clone.js';
import { hosted } from '../setup/hosted.js';
import { MAIN, read, ROOT } from '../setup/installation.js';
import { fresh } from '../support/records.js';

const MANIFEST = '.github/actions/shipper/package.json';

test.each([
  ['./.github/actions/shipper', '0.1.0'],
  ['acme/shipper@v0.2.1', '0.2.1'],
  [`acme/shipper@${'a'.repeat(40)} # v0.2`, '0.2'],
  ['acme/shipper@main', undefined],
])('a workflow that uses %s runs the version %s', async (uses, version) => {
  const files = {
    [MAIN]: read(ROOT, 'templates/shipper.yml').replaceAll('./.github/actions/shipper', uses),
    [MANIFEST]: '{ "version": "0.1.0" }',
  };
  expect(await actionVersion(async (path) => files[path], 'shipper.yml')).toBe(version);
});

test('a clone reads records but changes none until the Action is upgraded', async () => {
  const { repository, cwd, surroundings, store } = await hosted();
  await store.write({ record: fresh(1) });

  const current = read(cwd, MANIFEST);
  repository.commit({ files: { [MANIFEST]: '{ "version": "0.1.0" }' } });
  await execa('git', ['pull', '--quiet', '--ff-only'], { cwd });

  const clone = await openClone({ ...surroundings, warn: () => {} });
  expect((await clone.store.read(1)).record.id).toBe(1);

  await expect(clone.store.write({ record: fresh(2) })).rejects.toThrow(
    /runs Shipper 0\.1\.0.*`shipper init`.*"\/shipper stop"/,
  );
  expect(await store.read(2)).toBeUndefined();

  // A colleague upgrades it, and this clone has not pulled.
  repository.commit({ files: { [MANIFEST]: current } });
  expect(await clone.store.write({ record: fresh(2) })).toBe(true);
});
