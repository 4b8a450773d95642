import { startOf } from '../../../src/worker/process/identity.js';
import { startBridge } from '../../support/mcp.js';
import { localPipeline } from '../../support/pipeline.js';
import { until } from '../../support/scratch.js';

const limitFor = (seconds) => ({
  steps: {
    implement({ issue }, { accept, write, fs, turn, data }) {
      if (issue.id === 2) write('second.txt', 'second\n');
      if (issue.id === 2 || turn > 1) return accept({ message: fs.readdirSync('.').join() });

      write('begun.txt', 'begun\n');
      const resetsAt = new Date(Date.now() + data.seconds * 1000).toISOString();
      return { outcome: 'fail', cause: 'usage_limit', message: 'Used up.', resetsAt };
    },
  },
  data: { seconds },
  at: 'planned',
});

test('a parked step goes on by itself on this machine, with its work', async () => {
  const { shipper, record } = await localPipeline(limitFor(2));

  await shipper('advance', 1, '--no-wait');
  await until(() => record().stage === 'implemented');

  expect(record().run.message).toContain('begun.txt');
});

test('another issue waits behind it with no worker, until a stop ends the wait', async () => {
  const { shipper, record, seed, agent } = await localPipeline(limitFor(3600));
  await seed(2, { stage: 'planned' });

  expect(await shipper.json('advance', 1)).toMatchObject({
    status: 'queued',
    waiting_for: { reason: 'usage_limit' },
  });
  expect((await shipper.json('advance', 2)).waiting_for.behind).toBe('S#1');
  expect(agent.turns()).toHaveLength(1);

  await shipper('stop', 1);
  await until(() => record(2).stage === 'implemented');
  await until(() => !startOf(record().workers.at(-1).place.pid));
});

test('over MCP the run is running, says what it waits for, and can be waited for', async () => {
  const { folder } = await localPipeline(limitFor(3600));
  const bridge = await startBridge(folder);

  const parked = await bridge.call('shipper_advance', { issue: 1 });
  expect(parked.data).toMatchObject({ status: 'running', waiting_for: { reason: 'usage_limit' } });
  expect(parked.text).toContain('`shipper_resume` tries now');

  const waiting = bridge.call('dsh_wait', { run_id: parked.run });
  await bridge.call('shipper_resume', { issue: 1 });
  expect((await waiting).status).toBe('completed');
});
