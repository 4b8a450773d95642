import { sweep } from '../../src/operations/commands/sweep.js';
import { withDiskReads } from '../support/disk-reads.js';
import { onActions } from '../support/stopping/on-actions.js';

test('it reads a missed comment, and repeats a dispatch only once that is lost', async () => {
  const { github, context, dispatches, later, record } = withDiskReads(await onActions());
  github.comment(1, '/shipper groom');

  await sweep(context());
  await sweep(context());
  expect(record().run).toMatchObject({ step: 'groom', status: 'queued' });
  expect(dispatches()).toHaveLength(1);

  later(3);
  await sweep(context());
  expect(dispatches()).toHaveLength(2);
});

test('it pays debt, and then costs two requests and writes nothing', async () => {
  const { github, context, labels, later, order, record } = withDiskReads(await onActions());
  const outage = github.fault({ on: 'issues/create-comment', times: Infinity, answer: 503 });
  await order({ verb: 'pause' });
  expect(record().projection.debt).toBeDefined();

  outage.remove();
  await sweep(context());
  expect(record().projection.debt).toBeUndefined();
  expect(labels()).toEqual(['shipper:new', 'shipper:paused']);

  later(60);
  await sweep(context());
  later(60);
  github.requests.length = 0;

  expect((await sweep(context())).visited).toEqual([]);
  expect(github.requests.filter(({ kind }) => kind === 'rest')).toHaveLength(2);
  expect(github.pushes()).toEqual([]);
});
