import { localPipeline } from '../../support/pipeline.js';
import { until } from '../../support/scratch.js';

test('ship --auto goes by priority, then furthest along, then oldest, within the cap', async () => {
  // A folder can be made only once, so a second worker at the same time would crash.
  const askAlone = (input, { ask, fs }) => {
    fs.mkdirSync(`${process.argv[1]}.busy`);
    process.on('exit', () => fs.rmdirSync(`${process.argv[1]}.busy`));
    return ask();
  };
  const { shipper, seed, agent } = await localPipeline({
    steps: { groom: askAlone, design: askAlone },
    settings: { maxAttempts: 1, caps: { parallelWorkers: 1 } },
  });
  await seed(2, {});
  await seed(3, { stage: 'groomed' });
  await seed(4, { priority: 'high' });
  await seed(5, { priority: 'high', stage: 'groomed', blockedBy: [1] });
  await seed(6, {
    priority: 'high',
    pause: { by: 'maintainer', at: new Date().toISOString(), version: 0 },
  });

  const { exitCode } = await shipper('ship', '--auto');

  expect(exitCode).toBe(0);
  expect(agent.turns().map(({ issue }) => issue.id)).toEqual([4, 3, 1, 2]);
});

test('ship --auto says so when nothing can go on', async () => {
  const { shipper } = await localPipeline({ at: 'ready' });

  expect((await shipper('ship', '--auto')).stdout).toContain('No issue can go on by itself.');
});

test('a slot that a dead worker holds is freed for the issue that waits for it', async () => {
  const groom = async (input, { accept, waitFor }) => {
    if (input.issue.id === 1) await waitFor('never');
    return accept();
  };
  const settings = { caps: { parallelWorkers: 1 } };
  const { shipper, agent, record, seed } = await localPipeline({ steps: { groom }, settings });
  await seed(2, {});

  await shipper('groom', 1, '--no-wait');
  const { pid } = await until(() => agent.turns()[0]);
  for (const each of [record().holder.place.pid, pid]) process.kill(each, 'SIGKILL');

  expect((await shipper.json('groom', 2)).stage).toBe('groomed');
});
