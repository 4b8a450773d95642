import { adoptIssue } from '../../src/operations/commands/create-issue.js';
import { runCommand } from '../../src/operations/commands/run-command.js';
import { sweep } from '../../src/operations/commands/sweep.js';
import { wake } from '../../src/operations/commands/wake.js';
import { updateDashboard } from '../../src/operations/projection/dashboard.js';
import { findRecord } from '../../src/operations/record/find.js';
import { dashboardStore } from '../../src/store/dashboard-store.js';
import { withDiskReads } from '../support/disk-reads.js';
import { memoryStore } from '../support/memory-store.js';
import { MAINTAINER } from '../support/records.js';
import { git } from '../support/scratch.js';
import { onActions } from '../support/stopping/on-actions.js';

const isApi = ({ kind }) => kind === 'rest';

/** The records are in memory, and the dashboard's ref is on the stand-in. Each context is a job. */
async function repository(settings = { dashboard: true }) {
  const bench = withDiskReads(await onActions(settings));
  const { github } = bench;
  const { repository: scratch } = bench.context();
  const store = memoryStore(scratch);
  const context = (more) => bench.context({ store, dashboard: dashboardStore(scratch), ...more });

  const all = () => github.issues().filter(({ title }) => title === 'Shipper dashboard');
  return {
    ...bench,
    store,
    context,
    all,
    body: () => all()[0].body,
    order: (verb, id = 1, job = context()) =>
      runCommand(job, id, { command: { verb }, by: MAINTAINER }),
    compare: () => updateDashboard(context(), { compare: true }),
  };
}

test('it is opened once, edited in place, and leaves no reference', async () => {
  const { github, all, body, order } = await repository();

  await order('pause');
  expect(body()).toMatch(/Waiting \(1\)[^]*Export[^]*Paused by maintainer/);

  await order('resume');
  expect(body()).toMatch(/Idle until someone asks \(1\)/);
  expect(all()).toMatchObject([{ number: 2, labels: [] }]);
  expect([github.comments(2), github.crossReferences(1)]).toEqual([[], []]);

  github.comment(2, 'See #1.');
  expect(github.crossReferences(1)).toEqual([2]);
});

test("a change goes along with the issue's own edit, and costs no request or push", async () => {
  async function costs(dashboard) {
    const { github, context, order } = await repository({ dashboard });
    await sweep(context(), { isNewInstallation: true });

    const counts = [];
    for (const verb of ['pause', 'sync', 'resume']) {
      github.requests.length = 0;
      await order(verb);
      counts.push(github.requests.filter(isApi).length + 100 * github.pushes().length);
    }
    return counts;
  }

  const [on, off] = [await costs(true), await costs(false)];
  expect(on.map((count, index) => count - off[index])).toEqual([0, 0, 0]);
});

test('an issue that leaves the queue costs no edit before its claim', async () => {
  const settings = { dashboard: true, caps: { parallelWorkers: 1 } };
  const { github, store, context, order, dispatches } = await repository(settings);
  await sweep(context(), { isNewInstallation: true });
  const { number: next } = github.openIssue({ title: 'Import' });

  await order('groom');
  await order('groom', next);
  expect(store.record(next).run.wait).toEqual({ reason: 'slot' });

  github.requests.length = 0;
  await order('stop');

  expect(dispatches().at(-1).inputs.issue).toBe(String(next));
  expect(github.requests.map(({ operation }) => operation)).not.toContain('issues/update');
});

test('jobs that race open one, and it shows them all', async () => {
  const { github, all, body, order } = await repository();
  for (const title of ['Import', 'Print']) github.openIssue({ title });

  await Promise.all([1, 2, 3].map((id) => order('pause', id)));

  expect(all()).toHaveLength(1);
  expect(body()).toContain('Waiting (3)');
});

test("a job whose edit lands after a newer one's mends it", async () => {
  const { github, body, context, order } = await repository();
  github.openIssue({ title: 'Import' });
  await sweep(context());

  const { tracker, ...forge } = await context().forge();
  let overtake = () => order('pause', 2);
  async function updateIssue(number, text) {
    await overtake();
    overtake = () => {};
    await tracker.updateIssue(number, text);
  }

  const slow = context({ forge: async () => ({ ...forge, tracker: { ...tracker, updateIssue } }) });
  await order('pause', 1, slow);
  expect(body()).toContain('Waiting (2)');
});

test('a failed edit fails no command, the next sweep mends it, and the one after writes nothing', async () => {
  const { github, body, context, order } = await repository();
  await sweep(context());

  github.fault({ on: ({ body }) => body?.query?.includes('updateIssue('), answer: 422 });
  const outage = github.fault({ on: 'issues/update', times: Infinity, answer: 503 });
  await order('pause');
  expect(body()).not.toContain('Export');

  outage.remove();
  await sweep(context());
  expect(body()).toContain('Export');

  github.requests.length = 0;
  await sweep(context());
  expect(github.requests.map(({ operation }) => operation)).not.toContain('issues/update');
});

test('neither a lost reply nor a lost ref makes a second, and a copy by an outsider is not taken', async () => {
  const { github, all, compare, later } = await repository();
  const copy = github.openIssue({ body: '<!-- shipper:dashboard -->', by: 'outsider' });
  const stored = () => JSON.parse(github.readFile('dashboard.json', 'refs/shipper/dashboard'));

  github.fault({ on: 'issues/create', answer: 'lost' });
  await compare();
  later(3);
  await compare();
  expect(stored()).toEqual({ issue: 3 });

  git(github.bare, 'update-ref', '-d', 'refs/shipper/dashboard');
  await compare();
  expect([stored(), all().length, copy.versions]).toEqual([{ issue: 3 }, 1, undefined]);
});

test('closing it turns it off, reopening turns it on, and deleting it breaks nothing', async () => {
  const { github, all, body, context, order, store } = await repository();
  await sweep(context());

  github.closeIssue(2);
  await order('pause');
  await sweep(context());
  expect(all()).toMatchObject([{ state: 'closed' }]);
  expect(body()).not.toContain('Export');

  github.reopenIssue(2);
  await order('resume');
  expect(body()).toContain('Export');

  github.deleteIssue(2);
  await order('pause');
  expect([all(), store.record().projection.debt]).toEqual([[], undefined]);
});

test('it is never worked on', async () => {
  const { github, context, dispatches, store } = await repository();
  await sweep(context());

  github.addLabel(2, 'shipper:ship');
  for (const words of ['/shipper ship', '/shipper ask why?', '@shipper please do all of these']) {
    github.comment(2, words);
    await wake(context(), 2);
  }

  const replies = github.comments(2).filter(({ author }) => author !== 'maintainer');
  expect(replies.map(({ body }) => body)).toEqual(
    Array(4).fill(expect.stringContaining('#2 is the dashboard')),
  );
  await expect(adoptIssue(context(), await findRecord(context(), 2), 'me')).rejects.toThrow(
    'is the dashboard',
  );
  expect([store.record(2).enrolledAt, dispatches()]).toEqual([undefined, []]);
});
