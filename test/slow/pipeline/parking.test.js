import { start } from '../../../src/core/pipeline/start.js';
import { waitOutFailure } from '../../../src/core/runs/model-wait.js';
import { sweep } from '../../../src/operations/commands/sweep.js';
import { wake } from '../../../src/operations/commands/wake.js';
import { findRecord } from '../../../src/operations/record/find.js';
import { transact } from '../../../src/operations/record/transact.js';
import { withDiskReads } from '../../support/disk-reads.js';
import { MAINTAINER } from '../../support/records.js';
import { onActions } from '../../support/stopping/on-actions.js';

test('on Actions no job works before the reset, and then the sweep starts the step', async () => {
  const { github, context, dispatches, later, thread } = withDiskReads(await onActions());
  const resetsAt = new Date(Date.now() + 30 * 60_000).toISOString();

  const meetLimit = (record, moment) => {
    start(record, 'groom', MAINTAINER, moment);
    waitOutFailure(record, { cause: 'usage_limit', message: 'Used up.', resetsAt }, moment);
  };
  await transact(context(), 1, meetLimit, { seed: await findRecord(context(), 1) });

  github.openIssue({ title: 'Import' });
  github.comment(2, '/shipper groom');
  const claimant = { place: { runner: 'actions', runId: 7, attempt: 1, url: 'runs/7' } };
  await wake(context({ claimant }), 2);

  later(10);
  await sweep(context());
  expect([claimant.assignment, dispatches()]).toEqual([undefined, []]);
  expect(thread()).toContain('Waiting for the model');
  expect(github.comments(2).at(-1).body).toContain('as #1 shows');

  later(25);
  await sweep(context());
  expect(dispatches()).toHaveLength(1);
});
