import { withDiskReads } from '../../support/disk-reads.js';
import { onActions } from '../../support/stopping/on-actions.js';

test('a stop that arrives during settle keeps the result and prevents the next step', async () => {
  const { github, claimed, comment, dispatches, record, thread } = withDiskReads(await onActions());
  const { work, settle } = await claimed('ship');
  await work();

  const download = github.fault({
    on: /list-workflow-run-art/,
    after: () => comment('/shipper stop'),
  });
  await settle();

  expect(download.hits).toBe(1);
  expect(record()).toMatchObject({ stage: 'implemented', run: { step: 'implement' } });
  expect(dispatches()).toEqual([]);
  expect(thread().match(/had finished before the stop reached it/g)).toHaveLength(1);
});

test('late and re-run jobs of a former holder start no agent and change nothing', async () => {
  const { github, agent, claimed, record } = withDiskReads(await onActions());
  const former = await claimed();
  expect(await former.work({ attempt: 2 })).toBeUndefined();

  github.finishRun(former.run.id, 'cancelled');
  await claimed();
  const before = record();

  expect(await former.work()).toBeUndefined();
  await former.settle();

  expect(record()).toEqual(before);
  expect(agent.turns()).toEqual([]);
});
