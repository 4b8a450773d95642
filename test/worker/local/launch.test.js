import { once } from 'node:events';
import { join } from 'node:path';
import { start } from '../../../src/core/transitions/start.js';
import { openClone } from '../../../src/operations/wiring/open-clone.js';
import { recordOf, transact } from '../../../src/operations/record/transact.js';
import { launch, standBy } from '../../../src/worker/local/launch.js';
import { localIssue } from '../../support/local-issue.js';
import { MAINTAINER } from '../../support/records.js';
import { git, until, writeFiles } from '../../support/scratch.js';
import { INSTALLATION } from '../../support/shipper.js';

/** A clone that has run a worker before, in which S#1 is queued and nothing has been launched. */
async function queuedIssue() {
  const { folder, shipper } = await localIssue((_, { accept }) => accept());
  const { env } = shipper;
  const site = { checkout: folder, gitDir: join(folder, '.git'), root: INSTALLATION, env };
  const clone = await openClone({ cwd: folder, env, root: INSTALLATION, warn() {} });

  writeFiles(site.gitDir, { 'shipper/supervisor.log': '' });
  await transact(clone, 1, (record, moment) => start(record, 'groom', MAINTAINER, moment));

  async function pidThatGroomed() {
    await until(async () => (await recordOf(clone, 1)).stage === 'groomed');
    return (await recordOf(clone, 1)).lastWorker.place.pid;
  }
  return { folder, site, pidThatGroomed };
}

function endOf(child) {
  child.ref();
  return once(child, 'exit');
}

test('a launch uses the standby', async () => {
  const { site, pidThatGroomed } = await queuedIssue();
  const [standby] = standBy(site);

  await launch({ ...site, standbys: [standby] }, 1);

  expect(await pidThatGroomed()).toBe(standby.pid);
});

test('a launch starts a supervisor of its own if the standby has died', async () => {
  const { site, pidThatGroomed } = await queuedIssue();
  const [standby] = standBy(site);
  standby.kill('SIGKILL');
  await endOf(standby);
  await until(() => !standby.connected);

  await launch({ ...site, standbys: [standby] }, 1);

  expect(await pidThatGroomed()).not.toBe(standby.pid);
});

test('a standby that is never launched ends with its starter, and changes nothing', async () => {
  const { folder, site } = await queuedIssue();
  const before = git(folder, 'for-each-ref');
  const [standby] = standBy(site);

  standby.disconnect();

  expect(await endOf(standby)).toEqual([0, null]);
  expect(git(folder, 'for-each-ref')).toBe(before);
});

test('what a standby cannot use is reported by its launch', async () => {
  const { folder, site } = await queuedIssue();
  writeFiles(folder, { '.shipper/settings.local.json': { miror: false } });

  await expect(launch({ ...site, standbys: standBy(site) }, 1)).rejects.toThrow(
    'Did you mean mirror?',
  );
});

test('a clone that has never run a worker gets no standby', async () => {
  const { folder, shipper } = await localIssue();
  const site = { checkout: folder, gitDir: join(folder, '.git'), root: INSTALLATION };

  expect(standBy({ ...site, env: shipper.env })).toEqual([]);
});
