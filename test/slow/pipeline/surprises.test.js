// What people and repositories do on GitHub behind Shipper's back. Its pull request is #2.

import { withDiskReads } from '../../support/disk-reads.js';
import { withForgedWorker } from '../../support/forged-worker.js';
import { BRANCH, mirroredPipeline } from '../../support/pipeline.js';
import { git, scratchFolder } from '../../support/scratch.js';

const FIX = { files: { 'late.txt': 'late\n' } };

async function implemented(options) {
  return withForgedWorker(withDiskReads(await mirroredPipeline({ at: 'implemented', ...options })));
}

async function reviewed(options) {
  const bench = await implemented(options);

  await bench.command('ship');
  await bench.finish();
  return bench;
}

function workflow(file, on, command) {
  const job = { 'runs-on': 'ubuntu-latest', steps: [{ run: command }] };
  return { [`.github/workflows/${file}.yml`]: JSON.stringify({ on, jobs: { [file]: job } }) };
}

test('a change that is stacked on another follows it into the real base', async () => {
  const bench = await reviewed();
  const { github } = bench;
  const { number } = github.openIssue({ title: 'Add an import' });
  await bench.seed(number, { github: number, stage: 'planned' });
  const upper = withForgedWorker(bench, number);

  await upper.command('ship', { base: BRANCH });
  await upper.finish({}, { files: { 'import.txt': 'one\n' } });
  const { pullRequest } = await upper.finish();
  expect(github.pull(pullRequest.number).base).toBe(BRANCH);

  expect((await bench.command('merge')).stage).toBe('merged');
  expect((await upper.wake()).run).toMatchObject({ step: 'pr-review', status: 'running' });
  expect(github.pull(pullRequest.number).base).toBe('main');

  await upper.finish();
  expect((await upper.command('merge')).stage).toBe('merged');
  expect(github.readFile('import.txt', 'main')).toBe('one\n');
});

test("a pull request that a person opens from Shipper's branch is the issue's", async () => {
  const { github, command, wake } = await implemented({
    token: {},
    github: { settings: { actionsCanOpenPulls: false } },
  });
  expect((await command('ship')).run).toMatchObject({ step: 'pr-open', status: 'failed' });

  github.openPull({ head: BRANCH, title: 'Add an export' });
  github.comment(2, '/shipper status');
  await wake(1);
  expect(await wake()).toMatchObject({ pullRequest: { number: 2 }, run: { step: 'pr-review' } });

  expect(git(github.bare, 'for-each-ref', '--format=%(refname)', 'refs/shipper/issues')).toBe(
    'refs/shipper/issues/1',
  );
});

test('a fix that ends after a merge by hand, but before its event, is said to have missed it', async () => {
  const { github, wake, finish, thread } = await reviewed();
  github.review(2, { body: 'Please add a file.' });
  await wake();

  github.mergePull(2, { method: 'squash' });
  await finish({ message: 'I made the change.' }, FIX);

  expect((await wake()).stage).toBe('merged');
  expect(github.readFile('late.txt', 'main')).toBeUndefined();
  expect(thread(1) + thread(2)).toContain("The agent's last change missed the merge.");
});

test('a new blocker takes the pull request out of the merge queue', async () => {
  const { github, command, wake } = await reviewed();
  github.protect('main', { queue: 'squash' });
  await command('merge');
  expect(github.mergeQueue('main')).toHaveLength(1);

  const { number } = github.openIssue({ title: 'Settle the format' });
  github.addBlocker(1, number);

  expect((await wake()).blockedBy).toEqual([number]);
  expect(github.mergeQueue('main')).toEqual([]);
});

test.each([
  ['ignores', '*.txt', 'merged'],
  ['covers', 'docs/**', 'pr-reviewed'],
])('when the only CI %s the change, `paths-ignore: %s` ends at %s', async (_, ignored, stage) => {
  const files = workflow('ci', { pull_request: { 'paths-ignore': [ignored] } }, 'npm test');
  const { command } = await reviewed({ files, settings: { requireCi: true } });

  expect((await command('merge')).stage).toBe(stage);
});

test('a request that is deleted is not carried out, and releases no merge', async () => {
  const { github, command, wake, record } = await reviewed({ settings: { requireCi: true } });
  await command('merge');
  await command('pause');
  const { id } = github.comment(2, 'Please use the password hunter2.');
  expect(JSON.stringify(await wake())).toContain('hunter2');

  github.deleteComment(id);
  github.setCheck(BRANCH, 'test');
  await command('resume');

  expect(JSON.stringify(record())).not.toContain('hunter2');
  expect([record().stage, record().holder]).toEqual(['ready', undefined]);
  expect(github.pull(2).merged).toBeFalsy();
});

test('a lost record repeats no command, and people are told how to restore it', async () => {
  const { github, folder, wake, finish, thread } = await implemented();
  github.comment(1, '/shipper ship');
  await wake();
  await finish();

  const colleague = scratchFolder();
  git(colleague, 'clone', '--quiet', '--mirror', folder, '.');
  git(colleague, 'remote', 'remove', 'origin');
  git(colleague, 'remote', 'add', 'origin', github.bare);

  git(github.bare, 'update-ref', '-d', 'refs/shipper/issues/1');
  github.comment(1, '/shipper advance');
  const { run, pause } = await wake();

  expect([run, pause.by]).toEqual([undefined, 'Shipper']);
  expect(github.pulls()).toHaveLength(1);

  const [, advised] = /record of this issue is gone.*?`git (push --force .*?)`/.exec(thread());
  git(colleague, ...advised.split(' '));
  expect(await wake()).toMatchObject({ pullRequest: { number: 2 }, commits: [{ reviewed: true }] });
});

describe('where `GITHUB_TOKEN` would merge', () => {
  test('`autoMerge` leaves a merge that should deploy to a person', async () => {
    const files = workflow('deploy', { push: { branches: ['main'] } }, 'npm publish');
    const settings = { autoMerge: true };
    const { command, wake, thread } = await reviewed({ token: {}, files, settings });

    expect((await wake()).stage).toBe('ready');
    expect(thread()).toContain('`deploy.yml` will not run');
    expect((await command('merge')).stage).toBe('merged');
  });

  test('it joins no queue, and says who can', async () => {
    const { github, command, wake, thread } = await reviewed({ token: {} });
    github.protect('main', { queue: 'squash' });

    await command('merge');
    expect(github.mergeQueue('main')).toEqual([]);
    expect(thread()).toContain('Press "Merge when ready"');

    github.enqueue(2);
    await wake();
    github.advanceQueue('main');
    expect((await wake()).stage).toBe('merged');
  });
});
