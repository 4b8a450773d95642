import { reconcile } from '../../src/operations/commands/reconcile.js';
import { withDiskReads } from '../support/disk-reads.js';
import { onActions } from '../support/stopping/on-actions.js';

test('it shows a deleted comment and a moved label, and mends them only on request', async () => {
  const { github, context, labels, order, record, thread } = withDiskReads(await onActions());
  await order({ verb: 'pause' });
  const before = { record: record(), thread: thread() };

  github.deleteComment(github.comments(1)[0].id);
  github.removeLabel(1, 'shipper:new');
  for (const label of ['shipper:ready', 'bug']) github.addLabel(1, label);

  const drift = [
    'The comment "status" is missing.',
    "Shipper's labels should be shipper:new, shipper:paused.",
  ];
  expect(await reconcile(context(), { repair: false })).toMatchObject([{ drift, repaired: false }]);
  expect(thread()).toBe('');

  expect(await reconcile(context(), { repair: true })).toMatchObject([{ drift, repaired: true }]);
  expect({ record: record(), thread: thread() }).toEqual(before);
  expect(labels()).toEqual(['bug', 'shipper:new', 'shipper:paused']);
  expect(await reconcile(context(), { repair: false })).toEqual([]);
});
