import { until } from '../../support/scratch.js';
import { desk, minutesAgo } from '../../support/stopping/desk.js';

test('whoever waits for a stop enforces it once the worker has had its time', async () => {
  const { agent, amend, begin, record, shipper, signalSupervisor } = await desk();
  await begin();
  await signalSupervisor('SIGSTOP');

  const stopping = shipper.json('stop', 1);
  await until(() => record().holder.stop);
  await amend(({ holder }) => (holder.stop.at = minutesAgo(1)));

  expect((await stopping).run.status).toBe('stopped');
  expect(agent.processes()).toEqual([]);
});

test('logs follows a running worker until it ends', async () => {
  const { begin, shipper } = await desk();
  await begin();

  const following = shipper('logs', 1);
  await new Promise((resolve) => following.stdout.once('data', resolve));
  const soFar = await shipper('logs', 1, '--no-follow');
  await shipper('stop', 1);

  expect(soFar.stdout).toContain('Starting implement on S#1.');
  expect((await following).stdout).toBe(`${soFar.stdout}\n[shipper] Stopped.`);
});

test('a living worker is not unlocked or reset, and one out of reach only if abandoned', async () => {
  const { agent, amend, begin, events, record, shipper } = await desk();
  const codeOf = async (...args) => (await shipper.json(...args)).error?.code;
  await begin();

  expect(await codeOf('unlock', 1, '--abandon')).toBe('busy');
  expect(await codeOf('reset', 1, '--to', 'new', '--yes')).toBe('busy');

  await amend(({ holder }) => (holder.place.host = 'elsewhere'));
  expect(await codeOf('unlock', 1)).toBe('cleanup_failed');

  await shipper('unlock', 1, '--abandon');
  await until(() => agent.processes().length === 0);

  expect(events()).toContain('abandoned');
  expect(record().holder ?? record().branch).toBeUndefined();
});

test('each attempt gets the whole limit, and the report counts them', async () => {
  const { agent, shipper } = await desk({ settings: { agentTimeoutMinutes: 0.1 } });

  const { run, report } = await shipper.json('advance', 1);

  expect([1, 2].filter((turn) => agent.hasMarked(`busy-1-${turn}`))).toEqual([1, 2]);
  expect(run).toMatchObject({ status: 'timed_out', attempts: 2 });
  expect(report).toContain('2 attempts, each with a limit of 0.1 minutes');
});

test('the command that waits for a worker ends cleanly when another force-stops it', async () => {
  const { agent, forceStop, shipper, signalSupervisor } = await desk();
  const waiting = shipper('ship', 1);
  await until(() => agent.hasMarked('busy-1-1'));
  await signalSupervisor('SIGSTOP');

  expect((await forceStop()).status).toBe('stopped');
  expect(await waiting).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('implement has stopped'),
  });
});
