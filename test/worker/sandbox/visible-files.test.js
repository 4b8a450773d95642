import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { privateFilesIn } from '../../../src/worker/sandbox/visible-files.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';

test('finds the files and folders that not everyone may read, to hide them from root', () => {
  const folder = scratchFolder();
  writeFiles(folder, { hosts: '', 'ssh/config': '', 'ssh/host_key': '', 'private/one': '' });
  chmodSync(join(folder, 'ssh/host_key'), 0o600);
  chmodSync(join(folder, 'private'), 0o750);

  expect(privateFilesIn(folder).sort()).toEqual([
    join(folder, 'private'),
    join(folder, 'ssh/host_key'),
  ]);
});
