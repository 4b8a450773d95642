import { withForgedWorker } from '../../support/forged-worker.js';
import { withRecordsInMemory } from '../../support/memory-store.js';
import { BRANCH, mirroredPipeline } from '../../support/pipeline.js';
import { until } from '../../support/scratch.js';

/** Pull request #2 has passed its review, and waits for CI. */
async function reviewed({ settings, ...options } = {}) {
  const bench = withForgedWorker(
    await withRecordsInMemory(
      await mirroredPipeline({
        at: 'implemented',
        settings: { requireCi: true, ...settings },
        ...options,
      }),
    ),
  );
  await bench.command('ship');
  await bench.finish();

  const merges = () => bench.github.requests.filter(({ operation }) => operation === 'pulls/merge');
  return { ...bench, merges };
}

test('absent, pending and unapproved checks are not green, and the status says why', async () => {
  const { github, command, wake, thread, merges } = await reviewed({ token: {} });
  await command('merge');
  expect(thread()).toContain('No check has reported on this commit');

  const run = { workflow: 'ci.yml', event: 'pull_request', ref: BRANCH };
  github.createRun({ ...run, status: 'completed', conclusion: 'action_required' });
  await wake();
  expect(thread()).toContain('A person with write access must approve');

  const { id } = github.createRun({ ...run, jobs: { test: { status: 'in_progress' } } });
  await wake();
  expect(thread()).toContain('Waiting for `test`');
  expect(merges()).toEqual([]);

  github.setJob(id, 'test', { conclusion: 'success' });
  github.finishRun(id, 'success');
  expect(await wake()).toMatchObject({ stage: 'merged' });
});

test.each([
  ['a push', ({ push }) => push({ 'late.txt': 'late\n' }), 'the branch has moved'],
  [
    'a request for changes',
    ({ github }) => {
      github.addPerson('colleague', 'write');
      github.review(2, { event: 'REQUEST_CHANGES', body: 'Wait.', by: 'colleague' });
    },
    'colleague has requested changes since',
  ],
])('%s after the agreement needs a new one', async (_, interfere, reason) => {
  const bench = await reviewed();
  await bench.command('merge');

  interfere(bench);
  bench.github.setCheck(BRANCH, 'test');
  await bench.wake();

  expect(await bench.finish()).toMatchObject({ stage: 'ready' });
  expect(bench.merges()).toEqual([]);
  expect(bench.thread()).toContain(`will not be merged as agreed, because ${reason}`);
});

test('a push in the last moment is not merged', async () => {
  const { github, command, push } = await reviewed();
  github.setCheck(BRANCH, 'test');
  github.fault({ on: 'pulls/merge', before: () => push({ 'late.txt': 'late\n' }) });

  const { run } = await command('merge');

  expect(run.message).toContain('its head has just changed');
  expect(github.readFile('export-1.txt', 'main')).toBeUndefined();
});

test('autoMerge needs no command, and uses a method that the repository allows', async () => {
  const { github, wake, merges } = await reviewed({ settings: { autoMerge: true } });
  github.settings.mergeMethods = ['rebase'];

  github.setCheck(BRANCH, 'test');
  await wake();

  expect(merges()).toMatchObject([{ status: 200, body: { merge_method: 'rebase' } }]);
});

test('an outsider cannot command on the pull request', async () => {
  const { github, wake, thread } = await reviewed();
  github.setCheck(BRANCH, 'test');

  github.comment(2, '/shipper merge', { by: 'outsider' });
  github.comment(2, '/shipper status');

  expect(await wake()).toMatchObject({ stage: 'ready' });
  expect(thread(2)).toMatch(/only people with write access.*\*\*Ready\.\*\*/s);
});

test('a merge by a person is noticed, and ends the worker', async () => {
  const { github, wake, finish, record } = await reviewed();
  github.review(2, { event: 'COMMENT', body: 'One more thing.' });
  await wake();
  const head = github.tip(BRANCH);

  github.mergePull(2, { method: 'squash' });
  const waking = wake();
  await until(() => record().holder.stop);
  await finish({}, { files: { 'late.txt': 'late\n' } });
  await waking;

  expect(record()).toMatchObject({ stage: 'merged', run: { status: 'stopped' } });
  expect(github.pull(2).headSha).toBe(head);
  expect(github.issue(1)).toMatchObject({ state: 'closed', labels: ['shipper:merged'] });
});

test('a pull request that a person closes stops the work, and ship opens another', async () => {
  const { github, wake, command, thread } = await reviewed();

  github.closePull(2);
  expect(await wake()).toMatchObject({ stage: 'implemented' });
  expect(thread()).toContain('closed without a merge');

  expect(await command('ship')).toMatchObject({ pullRequest: { number: 3 } });
});

test('autoMerge does not take an agent\'s "no change" for the end of a person\'s objection', async () => {
  const { github, wake, finish, merges, record, thread } = await reviewed({
    token: {},
    settings: { autoMerge: true },
  });
  github.review(2, { event: 'REQUEST_CHANGES', body: 'This breaks the importer.' });
  github.setCheck(BRANCH, 'test');
  await wake();
  await finish({ message: 'No change, because it does not.' });

  expect([record().stage, merges()]).toEqual(['ready', []]);
  expect(thread()).toContain('`/shipper merge` merges exactly that commit');
});

test('a token that cannot read CI can still stop the issue', async () => {
  const { github, command, record } = await reviewed();
  github.fault({
    on: ({ body }) => body?.query?.startsWith('query Pull'),
    answer: 404,
    times: Infinity,
  });

  await command('stop');
  expect(record().goal).toBeUndefined();
});
