import { until } from '../../support/scratch.js';
import { desk } from '../../support/stopping/desk.js';

test('a pause lets the step finish, and no other starts until it is resumed', async () => {
  const { agent, begin, record, shipper } = await desk();
  await begin('ship');

  await shipper('pause', 1);
  expect((await shipper.json('force-stop', 1)).pause).toMatchObject({ state: 'paused' });

  agent.mark('finish');
  await until(() => !record().holder);

  expect(record()).toMatchObject({ stage: 'implemented', run: { status: 'succeeded' } });
  expect((await shipper.json('advance', 1)).error.code).toBe('paused');
  expect((await shipper.json('force-stop', 1)).error.message).toContain('`shipper resume 1`');

  expect((await shipper.json('resume', 1)).stage).toBe('ready');
});
