import { git, until } from '../../support/scratch.js';
import { desk } from '../../support/stopping/desk.js';

test('closing stops the worker and keeps its work, and reopening goes on from there', async () => {
  const { agent, begin, shipper, type } = await desk();
  await begin('ship');

  const closed = await shipper.json('close', 1);

  expect(closed).toMatchObject({ stage: 'closed', status: 'idle', shipping: false });
  expect(closed.run).toMatchObject({ status: 'stopped', kept: expect.any(String) });
  expect(agent.processes()).toEqual([]);

  await type((await shipper('advance', 1)).stderr, 'shipper reopen');
  agent.mark('finish');

  expect((await shipper.json('advance', 1)).stage).toBe('implemented');
  expect(agent.saw(2)).toEqual(expect.arrayContaining(['committed-1.txt', 'untracked.txt']));
});

test('closing a blocker unblocks what waited for it', async () => {
  const { amend, record, shipper } = await desk({ issues: 2 });
  await amend((draft) => (draft.blockedBy = [2]));

  expect((await shipper('close', 2, 'Not needed now.')).stdout).toContain('Not needed now.');

  expect(record(1).blockedBy).toEqual([]);
});

test('a closed issue stays closed, though it has a branch that is ready', async () => {
  const { agent, begin, record, shipper } = await desk();
  await begin('ship');
  agent.mark('finish');
  await until(() => record().stage === 'ready');

  await shipper('close', 1);
  await shipper('sweep');
  expect((await shipper.json('merge', 1)).error.code).toBe('closed');
  expect((await shipper.json('inbox')).items).toEqual([]);

  expect((await shipper.json('reopen', 1)).stage).toBe('ready');
});

test('a merged issue cannot be closed, and reopening it starts a new pass', async () => {
  const { amend, shipper } = await desk();
  await amend((draft) => (draft.stage = 'merged'));

  expect((await shipper.json('close', 1)).error.message).toContain('S#1 is merged');
  expect((await shipper.json('reopen', 1)).stage).toBe('new');
});

test('a mirrored issue is reopened on GitHub', async () => {
  const { configure, folder, refs, shipper } = await desk();
  git(folder, 'remote', 'add', 'origin', folder);
  configure({ mirror: true });
  const before = refs();

  expect((await shipper.json('reopen', 1)).error.message).toContain('reopen #1 on GitHub');
  expect(refs()).toBe(before);
});
