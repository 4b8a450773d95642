import { newRecord } from '../../../src/core/record/record.js';
import { inbox } from '../../../src/operations/commands/backlog.js';
import { reconcile } from '../../../src/operations/commands/reconcile.js';
import { checkBlockers } from '../../../src/operations/record/blockers.js';
import { headline } from '../../../src/text/status.js';
import { withForgedWorker } from '../../support/forged-worker.js';
import { memoryStore, withRecordsInMemory } from '../../support/memory-store.js';
import { mirroredPipeline } from '../../support/pipeline.js';

/** Issue 1 is Shipper's, and the others have no record. */
async function withOthers(count, options) {
  const bench = withForgedWorker(await withRecordsInMemory(await mirroredPipeline(options)));
  for (let made = 0; made < count; made++) bench.github.openIssue();
  return bench;
}

test("groom's blockers go to GitHub, and what people change there comes back", async () => {
  const { github, command, finish, wake, record, thread } = await withOthers(3);
  github.addSubIssue(1, 4);

  await command('groom');
  await finish({ blockedBy: [2] });
  expect([record().blockedBy, github.issue(1).blockedBy]).toEqual([[4, 2], [2]]);

  github.removeBlocker(1, 2);
  github.addBlocker(1, 3);
  github.closeIssue(4);
  expect((await wake()).blockedBy).toEqual([3]);

  github.removeBlocker(1, 3);
  expect((await wake()).blockedBy).toEqual([]);
  expect(github.issue(1).blockedBy).toEqual([]);
  expect(thread()).toContain('Nothing blocks this issue any more.');
});

test("a reset removes Shipper's link, and stops waiting for a person's", async () => {
  const { github, command, finish, wake } = await withOthers(2);
  github.addBlocker(1, 3);
  await command('groom');
  await finish({ blockedBy: [2] });

  await command('reset', { stage: 'groomed', confirm: true });

  expect(github.issue(1).blockedBy).toEqual([3]);
  expect((await wake()).blockedBy).toEqual([]);
});

test('one read that lacks a link lets no work start', async () => {
  const { github, command, finish, wake } = await withOthers(1);
  await command('ship');
  await finish({ blockedBy: [2] });

  const [before, after] = [() => github.removeBlocker(1, 2), () => github.addBlocker(1, 2)];
  github.fault({ on: 'graphql', before, after });

  expect(await wake()).toMatchObject({ blockedBy: [2], run: { step: 'groom' } });
});

test.each([
  ['sub-issues', [], [2, 3]],
  ['plain issues on a server without links', ['blockedBy', 'subIssues'], undefined],
])('a split makes %s', async (_, lacks, subIssues) => {
  const bench = await withOthers(0, { github: { settings: { lacks } } });
  const split = ['JSON', 'CSV'].map((title) => ({ title, body: 'Half.' }));

  await bench.command('groom');
  await bench.finish({ outcome: 'ask', split });
  await bench.say('1. Split');
  await bench.finish();

  expect((await bench.wake()).blockedBy).toEqual([2, 3]);
  expect(bench.github.issue(1).subIssues).toEqual(subIssues);
  expect(await reconcile(await bench.openContext(), { id: 1 })).toEqual([]);
});

test('a cycle through issues with no record is reported once, until it is broken', async () => {
  const { github, command, finish, wake, thread, openContext } = await withOthers(3);
  github.addBlocker(2, 3);
  github.addSubIssue(3, 4);
  github.addBlocker(4, 1);

  await command('ship');
  await finish({ blockedBy: [2] });
  await wake();

  const chain = '#1 waits for #2, which waits for #3, which waits for #4, which waits for #1.';
  expect(thread().split(chain)).toHaveLength(3); // the status, and one notice
  expect(await inbox(await openContext())).toMatchObject([{ waitsFor: 'unblock' }]);

  github.removeBlocker(4, 1);
  expect(headline(await wake())).toContain('**Blocked** until #2 is closed.');
});

test.each([
  [[2], { 1: [2], 2: [1] }],
  [[3, 5], { 1: [2, 3], 2: [4], 3: [5], 4: [5], 5: [1] }],
  [undefined, { 1: [2], 2: [3], 3: [2] }],
])('in local mode the cycle is %j in %j', async (cycle, graph) => {
  const store = memoryStore({});
  for (const [id, blockedBy] of Object.entries(graph)) {
    const record = newRecord({ id: Number(id), title: '', body: '' }, '2030-01-01T00:00:00Z');
    await store.write({ record: { ...record, blockedBy, enrolledAt: record.createdAt } });
  }

  const record = store.record(1);
  (await checkBlockers({ store, forge: async () => ({}) }, record))(record, {});

  expect(record.cycle).toEqual(cycle);
});
