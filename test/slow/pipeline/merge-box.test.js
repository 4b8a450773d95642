import { execFileSync } from 'node:child_process';
import { statusOf } from '../../../src/core/pipeline/status.js';
import { factsOf } from '../../../src/core/pulls/facts.js';
import { viewOf } from '../../../src/text/view.js';
import { withDiskReads } from '../../support/disk-reads.js';
import { withForgedWorker } from '../../support/forged-worker.js';
import { BRANCH, mirroredPipeline } from '../../support/pipeline.js';
import { testInSome } from '../../support/sample.js';

const AUTHOR = ['-c', 'user.name=maintainer', '-c', 'user.email=maintainer@example.com'];

/** Pull request #2 has passed its review, and its check `test` is green. */
async function green(rules, settings) {
  const pipeline = await mirroredPipeline({
    at: 'implemented',
    settings: { requireCi: true, ...settings },
    github: { people: { maintainer: 'admin', reviewer: 'write' } },
  });
  const bench = withForgedWorker(withDiskReads(pipeline));
  const { github } = bench;

  if (rules) github.protect('main', { checks: ['test'], ...rules });
  await bench.command('ship');
  await bench.finish();
  github.setCheck(BRANCH, 'test');

  let moves = 0;
  return {
    ...bench,
    waitsFor: () => viewOf(bench.record()).waiting_for?.reason,
    status: () => github.comments(1).find(({ body }) => body.includes('### Shipper')).body,
    moveBase: () => github.commit({ branch: 'main', files: { [`base-${++moves}.txt`]: 'new\n' } }),
  };
}

test('a draft, an approval and a thread are waits, and the merge follows by itself', async () => {
  const { github, command, wake, record, waitsFor, status } = await green({
    reviews: 1,
    resolveThreads: true,
  });
  const thread = github.startThread(2, {
    path: 'export-1.txt',
    line: 1,
    body: 'Hm',
    by: 'outsider',
  });
  github.markDraft(2);

  await command('merge');
  expect([statusOf(record()), waitsFor()]).toEqual(['awaiting_checks', 'draft']);
  expect(status()).toMatch(/Waiting to merge.*draft.*approving review.*1 review thread/);

  const before = github.requests.length;
  await wake();
  const queries = github.requests
    .slice(before)
    .flatMap(({ body }) => /^query (\w+)/.exec(body?.query)?.[1] ?? []);
  expect(queries).toEqual(['Issue']);

  github.markReady(2);
  await wake();
  expect(waitsFor()).toBe('approval');

  github.review(2, { event: 'APPROVE', by: 'reviewer' });
  await wake();
  expect(waitsFor()).toBe('threads');

  github.resolveThread(2, thread.id);
  expect(await wake()).toMatchObject({ stage: 'merged' });
  expect(status()).toContain('**Merged.**');
  expect(record().history.map(({ event }) => event)).not.toContain('failed');
});

test('an outdated branch is updated, checked and merged', async () => {
  const { github, command, wake, moveBase, waitsFor } = await green({ strict: true });
  moveBase();

  await command('merge');
  expect(waitsFor()).toBe('update');
  await wake();
  expect(waitsFor()).toBe('checks');

  github.setCheck(BRANCH, 'test');
  expect(await wake()).toMatchObject({ stage: 'merged' });
});

testInSome(
  'a base that keeps moving gets three updates, and a fourth needs a new review',
  async () => {
    const { github, command, wake, moveBase, status } = await green({ strict: true });
    moveBase();
    await command('merge');

    for (let round = 0; round < 3; round++) {
      moveBase();
      github.setCheck(BRANCH, 'test');
      await wake();
    }
    expect(
      github.requests.filter(({ operation }) => operation === 'pulls/update-branch'),
    ).toHaveLength(3);
    expect(status()).toContain('after 3 updates');

    github.updateBranch(2);
    const updated = await wake();
    expect([updated.run.step, factsOf(updated).agreedBy]).toEqual(['pr-review', undefined]);
  },
);

test.each([
  ['has a change of its own', 'main', { 'extra.txt': 'more\n' }],
  ['brings in another branch', 'other', {}],
])('a merge commit that %s ends the agreement', async (_, source, files) => {
  const { github, command, wake, moveBase, thread } = await green({ reviews: 1 });
  await command('merge');
  moveBase();
  github.commit({ branch: 'other', from: 'main', files: { 'other.txt': 'other\n' } });

  const git = (...args) =>
    execFileSync('git', ['-C', github.bare, ...AUTHOR, ...args])
      .toString()
      .trim();
  const merged = (tree) =>
    git('commit-tree', tree, '-p', BRANCH, '-p', source, '-m', "Merge branch 'main'");
  const honest = merged(git('merge-tree', '--write-tree', BRANCH, source));
  const changed = github.commit({ branch: 'scratch', from: honest, files });
  git('update-ref', `refs/heads/${BRANCH}`, merged(`${changed}^{tree}`));

  expect((await wake()).run.step).toBe('pr-review');
  expect(thread()).toContain('will not be merged as agreed, because the branch has moved');
});

test('a merge queue is joined, left on a stop, and not joined again after it ejects', async () => {
  const { github, command, wake, waitsFor, thread } = await green({ queue: 'squash' });
  const queued = () => github.mergeQueue('main').length;

  await command('merge');
  expect([waitsFor(), queued()]).toEqual(['queue', 1]);

  await command('stop');
  expect([waitsFor(), queued()]).toEqual([undefined, 0]);

  await command('merge');
  github.ejectFromQueue(2);
  await wake();
  expect([waitsFor(), queued()]).toEqual([undefined, 0]);
  expect(thread()).toContain('taken out of the merge queue');

  await command('merge');
  github.advanceQueue('main');
  expect(await wake()).toMatchObject({ stage: 'merged' });
});

test('an optional failure goes to the agent once, and holds only autoMerge', async () => {
  const { github, command, wake, finish, waitsFor } = await green({}, { autoMerge: true });
  github.setCheck(BRANCH, 'preview', { conclusion: 'failure' });

  expect((await wake()).run.step).toBe('pr-remediate');
  await finish({ message: 'The preview service is down.' });
  expect([(await wake()).stage, waitsFor()]).toEqual(['ready', 'checks']);

  expect(await command('merge')).toMatchObject({ stage: 'merged' });
});

testInSome('an agreed merge needs no agent for an optional failure', async () => {
  const { github, command } = await green({});
  github.setCheck(BRANCH, 'preview', { conclusion: 'failure' });

  expect(await command('merge')).toMatchObject({ stage: 'merged' });
});

test("Shipper ends its own draft and asks for reviews once, and leaves a person's draft", async () => {
  const pullRequests = { draft: true, reviewers: ['@reviewer', 'maintainer'] };
  const { github, wake } = await green(undefined, { pullRequests });
  expect(github.pull(2)).toMatchObject({ draft: true, reviewRequests: [] });

  await wake();
  expect(github.pull(2).draft).toBe(false);
  expect(github.pull(2).reviewRequests).toContainEqual(
    expect.objectContaining({ login: 'reviewer' }),
  );

  github.markDraft(2);
  await wake();
  expect(github.pull(2).draft).toBe(true);
});

test.each([
  ['is asked again once it is dealt with', [], ['reviewer']],
  ['is not asked again after approving', ['APPROVE', 'COMMENT'], []],
])('a reviewer who requested changes %s', async (_, laterReviews, asked) => {
  const { github, wake, finish } = await green({ reviews: 1 });
  const requested = () => github.pull(2).reviewRequests.map(({ login }) => login);

  github.review(2, { event: 'REQUEST_CHANGES', body: 'This breaks the importer.', by: 'reviewer' });
  await wake();
  expect(requested()).toEqual([]);

  for (const event of laterReviews) github.review(2, { event, body: 'Thanks!', by: 'reviewer' });
  expect(await finish({ message: 'No change, because it does not.' })).toMatchObject({
    stage: 'ready',
  });
  expect(requested()).toEqual(asked);
});

testInSome('its own draft does not hold autoMerge, and a wrong reviewer is reported', async () => {
  const pullRequests = { draft: true, reviewers: ['outsider'] };
  const { wake, thread } = await green(undefined, { pullRequests, autoMerge: true });

  expect(await wake()).toMatchObject({ stage: 'merged' });
  expect(thread(2)).toMatch(/No person was asked.*collaborators.*pullRequests.reviewers/);
});

test('a new base needs a new review and a new agreement', async () => {
  const { github, command, wake, thread } = await green({ reviews: 1 });
  await command('merge');
  github.commit({ branch: 'release', from: 'main', files: { 'release.txt': '1\n' } });
  github.changeBase(2, 'release');

  expect(await wake()).toMatchObject({
    branch: { base: 'release' },
    holder: { base: { name: 'release' } },
  });
  expect(thread()).toContain('base is now `release`');
});

test('a pull request that is reopened goes on where it was', async () => {
  const { github, wake, status } = await green();
  github.closePull(2);
  await wake();
  expect(status()).toContain('**Idle.**');

  github.reopenIssue(2);
  github.comment(2, '/shipper merge');
  expect(await wake()).toMatchObject({ stage: 'merged', pullRequest: { number: 2 } });
});
