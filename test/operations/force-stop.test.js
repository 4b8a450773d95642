import { withDiskReads } from '../support/disk-reads.js';
import { onActions } from '../support/stopping/on-actions.js';

test('a cancel that is accepted and ignored is a cleanup failure until the job ends', async () => {
  const { github, claimed, labels, order, record, thread } = withDiskReads(await onActions());
  const { run, nonce } = await claimed('advance', { ignores: ['cancel', 'force-cancel'] });
  const { token } = (await order({ verb: 'force-stop' })).result.preview;

  await expect(order({ verb: 'force-stop', token })).rejects.toMatchObject({
    code: 'cleanup_failed',
    message: expect.stringMatching(/then cancel, then force-cancel.*is in progress/),
  });
  expect(run.cancels).toEqual(['cancel', 'force-cancel']);
  expect(record().holder.nonce).toBe(nonce);
  expect(labels()).toContain('shipper:failed');
  expect(thread()).not.toContain('has stopped.');

  github.finishRun(run.id, 'cancelled');
  await order({ verb: 'unlock', abandon: false });

  expect(record().run).toMatchObject({
    status: 'stopped',
    evidence: expect.stringContaining('GitHub-hosted'),
  });
});

test('a force-cancel skips settle, so the confirming job settles and says what was lost', async () => {
  const bench = withDiskReads(await onActions());
  const { run } = await bench.claimed('ship', { ignores: ['cancel'] });

  const reply = await bench.comment(await bench.confirmation());

  expect(run.cancels).toEqual(['cancel', 'force-cancel']);
  expect(reply).toMatch(/has stopped.*GitHub-hosted runner.*had not saved is lost/s);
  expect(bench.labels()).toEqual(['shipper:planned']);
  expect(bench.dispatches()).toEqual([]);
});
