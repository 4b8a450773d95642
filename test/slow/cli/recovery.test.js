import { git, until } from '../../support/scratch.js';
import { desk } from '../../support/stopping/desk.js';

/** As after a power cut: the lock and the workspace are there, and no process is. */
async function crashed() {
  const bench = await desk();
  await bench.begin('ship');
  await bench.signalSupervisor('SIGKILL');

  bench.agent.mark('finish');
  await until(() => bench.agent.processes().length === 0);
  return bench;
}

test('reads leave a dead holder alone, and unlock rescues its work', async () => {
  const { folder, refs, shipper, type } = await crashed();
  const before = refs();

  const status = await shipper('status', 1);
  const { findings } = await shipper.json('issue', 'reconcile');
  await shipper('reset', 1, '--to', 'planned', '--dry-run');

  expect(findings[0].drift).toEqual([expect.stringContaining('has ended and is not settled')]);
  expect(refs()).toBe(before);

  const { stdout } = await type(status.stderr, 'shipper unlock');
  expect(stdout).toMatch(/unlocked.*supervisor died/s);
  expect(git(folder, 'show', 'shipper/1-export:committed-1.txt')).toBe('committed');
});

test('a force stop of a holder that is gone succeeds', async () => {
  const { record, shipper } = await crashed();

  const preview = await shipper.json('force-stop', 1);
  const stopped = await shipper.json('force-stop', 1, '--token', preview.confirmation_token);

  expect(preview).toMatchObject({ liveness: 'ended', assessment: 'gone' });
  expect(stopped).toMatchObject({ status: 'stopped', shipping: false });
  expect(record().run.kept).toBeDefined();
});
