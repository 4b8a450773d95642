import { join } from 'node:path';
import { start } from '../../../src/core/pipeline/start.js';
import { recordOf, transact } from '../../../src/operations/record/transact.js';
import { openClone } from '../../../src/operations/wiring/open-clone.js';
import { launch } from '../../../src/worker/local/launch.js';
import { localIssue } from '../../support/local-issue.js';
import { MAINTAINER } from '../../support/records.js';
import { until, writeFiles } from '../../support/scratch.js';
import { INSTALLATION } from '../../support/shipper.js';

/** A clone in which S#1 is queued and nothing has been launched. */
async function queuedIssue() {
  const { folder, shipper } = await localIssue((_, { accept }) => accept());
  const { env } = shipper;
  const site = { checkout: folder, gitDir: join(folder, '.git'), root: INSTALLATION, env };
  const clone = await openClone({ cwd: folder, env, root: INSTALLATION, warn() {} });

  await transact(clone, 1, (record, moment) => start(record, 'groom', MAINTAINER, moment));

  async function pidThatGroomed() {
    await until(async () => (await recordOf(clone, 1)).stage === 'groomed');
    return (await recordOf(clone, 1)).workers.at(-1).place.pid;
  }
  return { folder, site, pidThatGroomed };
}

test('a launch starts a supervisor, which does the queued step in a process of its own', async () => {
  const { site, pidThatGroomed } = await queuedIssue();

  await launch(site, 1);

  expect(await pidThatGroomed()).not.toBe(process.pid);
});

test('a launch reports what kept its supervisor from starting', async () => {
  const { folder, site } = await queuedIssue();
  writeFiles(folder, { '.shipper/settings.local.json': { miror: false } });

  await expect(launch(site, 1)).rejects.toThrow('Did you mean mirror?');
});
