import { withDiskReads } from '../../support/disk-reads.js';
import { withForgedWorker } from '../../support/forged-worker.js';
import { BRANCH, mirroredPipeline } from '../../support/pipeline.js';

const FIVE_MINUTES = 5 * 60_000;

test("a fresh merge is taken, though this machine's clock is five minutes fast", async () => {
  const now = () => Date.now() - FIVE_MINUTES;
  const pipeline = await mirroredPipeline({ at: 'implemented', github: { now } });
  const { github, command, finish, wake } = withForgedWorker(withDiskReads(pipeline));

  await command('ship');
  await finish();
  github.setCheck(BRANCH, 'test');
  github.comment(1, '/shipper merge');

  const { stage, updatedAt } = await wake();
  expect(stage).toBe('merged');
  expect(Date.parse(updatedAt)).toBeLessThanOrEqual(now());
});
