import { reconcile } from '../../src/operations/commands/reconcile.js';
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

test('it creates the ship label in a repository that has no record yet', async () => {
  const { github, context } = withDiskReads(await onActions());

  expect((await sweep(context())).problems).toEqual([]);
  expect((await sweep(context())).problems).toEqual([]);
  expect(github.labels()).toEqual(['shipper:ship']);
});

test('it hears a comment that follows a sweep whose clock was fast', async () => {
  const { github, context, later, order, record } = withDiskReads(await onActions());
  await order({ verb: 'pause' });

  const { clock } = context();
  const now = () => new Date(Date.parse(clock.now()) + 10 * 60_000).toISOString();
  await sweep(context({ clock: { ...clock, now } }));

  github.comment(1, '/shipper resume');
  later(60);
  await sweep(context());
  expect(record().pause).toBeUndefined();
});

test('an issue is closed once it is deleted and no sooner, and then left alone', async () => {
  const { github, context, order, record } = withDiskReads(await onActions());
  await order({ verb: 'pause' });

  github.fault({ on: 'graphql', answer: 'graphql-missing', times: 2 });
  await sweep(context());
  expect(record().stage).toBe('new');

  github.deleteIssue(1);
  expect(await sweep(context())).toMatchObject({ visited: [1], problems: [] });
  expect(record()).toMatchObject({ stage: 'closed', outbox: [] });

  expect(await sweep(context())).toMatchObject({ visited: [], problems: [] });
  expect(await reconcile(context(), { repair: false })).toEqual([]);
});

test("a job reads its record although git refuses the job's token at first", async () => {
  const { github, context, order } = await onActions();
  await order({ verb: 'pause' });
  github.fault({ on: 'git/advertise', answer: 401 });

  expect(await context().store.read(1)).toMatchObject({ record: { id: 1 } });
});
