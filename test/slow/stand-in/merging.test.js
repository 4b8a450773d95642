import { execa } from 'execa';
import { repo, startSample, target } from '../../support/github/sample.js';

let github, rest, request, readPull, mutate;

const box = () => readPull('mergeStateStatus reviewDecision');
const refusal = () =>
  rest.pulls.merge(target).catch(({ status, response }) => `${status} ${response.data.message}`);

const ASYNC = '/repos/acme/widgets/pulls/2/merge-async';
const mergeAsync = async (body) => (await request(`PUT ${ASYNC}`, body)).data;
const resultOf = async ({ details }) => (await request(`GET ${ASYNC}/${details.uuid}`)).data;

beforeEach(async () => {
  ({ github, rest, request, readPull, mutate } = await startSample());
});
afterEach(() => github.close());

test('counts the latest run of a required check, and a status of the same name too', async () => {
  github.protect('main', { checks: ['test', 'lint'], classic: true });
  expect(await refusal()).toBe('405 2 of 2 required status checks are expected.');

  github.createRun({
    event: 'pull_request',
    ref: 'work',
    conclusion: 'failure',
    jobs: { test: {} },
  });
  github.setCheck('work', 'test', { conclusion: 'skipped' });
  github.setCheck('work', 'lint', { conclusion: 'failure' });
  github.setStatus('work', 'lint', 'success');
  expect(await refusal()).toBe('405 Required status check "lint" is failing.');

  github.setCheck('work', 'lint', { conclusion: 'neutral' });
  expect((await box()).mergeStateStatus).toBe('CLEAN');
});

test('waits for reviewers and their threads, and dismisses a stale approval', async () => {
  github.protect('main', { reviews: 1, dismissStale: true, resolveThreads: true });
  await rest.pulls.requestReviewers({ ...target, reviewers: ['ada'] });
  await expect(rest.pulls.requestReviewers({ ...target, reviewers: ['outsider'] })).rejects.toThrow(
    'collaborators',
  );

  const asked =
    'reviewRequests(first: 9) { nodes { requestedReviewer { ... on User { login } } } }';
  expect((await readPull(asked)).reviewRequests.nodes).toEqual([
    { requestedReviewer: { login: 'ada' } },
  ]);

  const comments = [{ path: 'a.txt', line: 2, body: 'No' }];
  github.review(2, { event: 'REQUEST_CHANGES', comments, by: 'ada' });
  expect((await rest.pulls.listRequestedReviewers(target)).data.users).toEqual([]);
  expect(await refusal()).toMatch(
    /^405 Repository rule violations found\n\n1 review requesting changes.*\n\nA conversation must/,
  );

  github.review(2, { event: 'APPROVE', by: 'ada' });
  expect(await box()).toEqual({ mergeStateStatus: 'BLOCKED', reviewDecision: 'APPROVED' });
  github.resolveThread(2, github.threads(2)[0].id);
  expect((await box()).mergeStateStatus).toBe('CLEAN');

  github.pushToPull(2, { files: { 'b.txt': 'B' } });
  expect(await box()).toEqual({ mergeStateStatus: 'BLOCKED', reviewDecision: 'REVIEW_REQUIRED' });
  expect((await rest.issues.listEvents({ ...repo, issue_number: 2 })).data).toMatchObject([
    { event: 'review_requested', requested_reviewer: { login: 'ada' } },
    { event: 'review_dismissed' },
  ]);
});

test('updates a branch that is behind, after it has answered', async () => {
  github.protect('main', { checks: ['test'], strict: true });
  const head = github.setCheck('work', 'test').sha;
  await expect(rest.pulls.updateBranch(target)).rejects.toThrow('no new commits');

  const base = github.commit({ files: { 'b.txt': 'B' } });
  expect((await box()).mergeStateStatus).toBe('BEHIND');
  expect(await refusal()).toMatch('"test" is expected');
  await expect(rest.pulls.updateBranch({ ...target, expected_head_sha: base })).rejects.toThrow(
    'expected head sha',
  );

  const release = github.holdBackgroundWork();
  expect((await rest.pulls.updateBranch(target)).status).toBe(202);
  expect(github.tip('work')).toBe(head);
  release();

  expect((await rest.pulls.listCommits(target)).data.at(-1)).toMatchObject({
    parents: [{ sha: head }, { sha: base }],
    author: { login: 'github-actions[bot]' },
    commit: { verification: { verified: true } },
  });

  github.commit({ files: { 'a.txt': 'Other' } });
  await expect(rest.pulls.updateBranch(target)).rejects.toThrow('merge conflict');
});

test('merges only through the queue, which a push or a failure makes it leave', async () => {
  github.protect('main', { reviews: 1, queue: 'squash' });
  const { id } = await readPull('id');
  const enqueue = () =>
    mutate('enqueuePullRequest', { pullRequestId: id }, 'mergeQueueEntry { position }');

  await expect(enqueue()).rejects.toMatchObject({ errors: [{ type: 'UNPROCESSABLE' }] });
  github.review(2, { event: 'APPROVE' });
  expect(await refusal()).toMatch('through the merge queue');

  for (const leave of [
    () => mutate('dequeuePullRequest', { id }),
    () => github.pushToPull(2, { files: { 'b.txt': 'B' } }),
    () => github.ejectFromQueue(2),
  ]) {
    expect(await enqueue()).toEqual({ mergeQueueEntry: { position: 1 } });
    await leave();
  }

  expect(
    await readPull(`mergeQueueEntry { state }
      timelineItems(last: 1, itemTypes: REMOVED_FROM_MERGE_QUEUE_EVENT) { nodes { ... on RemovedFromMergeQueueEvent { reason } } }`),
  ).toEqual({ mergeQueueEntry: null, timelineItems: { nodes: [{ reason: 'failed_checks' }] } });

  expect((await resultOf(await mergeAsync())).status).toBe('enqueued');
  expect((await mergeAsync()).status).toBe('enqueued');

  // No run tests what `GITHUB_TOKEN` has queued.
  expect(github.advanceQueue()).toMatchObject({ number: 2, merged: false });
  github.enqueue(2);
  expect(github.advanceQueue()).toMatchObject({ number: 2, merged: true, mergeMethod: 'squash' });

  const { data } = await rest.issues.listEvents({ ...repo, issue_number: 2 });
  expect(data.slice(-3).map(({ event }) => event)).toEqual([
    'removed_from_merge_queue',
    'merged',
    'closed',
  ]);
});

test('accepts an asynchronous merge, and judges it later', async () => {
  const release = github.holdBackgroundWork();
  const overtaken = await mergeAsync();
  expect((await resultOf(overtaken)).status).toBe('pending');
  await expect(mergeAsync()).rejects.toMatchObject({ status: 409 });

  github.pushToPull(2, { files: { 'b.txt': 'B' } });
  release();
  expect((await resultOf(overtaken)).status).toBe('failed');

  github.markDraft(2);
  await expect(mergeAsync()).rejects.toMatchObject({ status: 400 });
  github.markReady(2);

  expect(await resultOf(await mergeAsync({ merge_method: 'squash' }))).toMatchObject({
    status: 'merged',
    details: { sha: github.tip('main') },
  });
});

test.each([
  ['a commit that is squashed', 'Also fixes #1', {}, 'closed'],
  ['a commit whose message is replaced', 'Also fixes #1', { commit_message: '' }, 'open'],
  ['the squash message', 'More', { commit_message: 'Resolves: ACME/widgets#1' }, 'closed'],
  [
    'the squash title, for another repository',
    'More',
    { commit_title: 'Fix acme/other#1' },
    'open',
  ],
])('heeds a closing keyword as it lands: in %s', async (_, message, words, state) => {
  github.pushToPull(2, { message });
  await rest.pulls.merge({ ...target, merge_method: 'squash', ...words });
  expect(github.issue(1).state).toBe(state);
});

test("signs a bot's commit that names no author, which a rule then accepts", async () => {
  github.protect('main', { signatures: true });
  expect(await refusal()).toMatch('verified signatures');

  const files = { 'a.txt': null, 'bin/run': '#!/bin/sh\n' };
  const wanted = github.commit({ branch: 'wanted', files });
  const treeOf = async (sha) =>
    (await rest.git.getCommit({ ...repo, commit_sha: sha })).data.tree.sha;

  const content = Buffer.from(files['bin/run']).toString('base64');
  const blob = await rest.git.createBlob({ ...repo, content, encoding: 'base64' });
  const tree = await rest.git.createTree({
    ...repo,
    base_tree: await treeOf(github.tip('main')),
    tree: [
      { path: 'a.txt', mode: '100644', type: 'blob', sha: null },
      { path: 'bin/run', mode: '100755', type: 'blob', sha: blob.data.sha },
    ],
  });
  expect(tree.data.sha).toBe(await treeOf(wanted));

  const commit = { ...repo, message: 'Run', tree: tree.data.sha, parents: [github.tip('main')] };
  const named = await rest.git.createCommit({
    ...commit,
    author: { name: 'A', email: 'a@example.com' },
  });
  const { data } = await rest.git.createCommit(commit);

  expect(named.data.verification).toMatchObject({ verified: false, reason: 'unsigned' });
  expect(data).toMatchObject({
    author: { email: '41898282+github-actions[bot]@users.noreply.github.com' },
    verification: { verified: true, reason: 'valid' },
  });

  const fetching = execa('git', ['fetch', 'origin', data.sha], { cwd: await github.clone() });
  expect((await fetching).stderr).toContain(data.sha);

  const move = { ...repo, ref: 'heads/work', sha: data.sha };
  await expect(rest.git.updateRef(move)).rejects.toThrow('not a fast forward');
  await expect(rest.git.updateRef({ ...move, ref: 'heads/main' })).rejects.toMatchObject({
    status: 422,
  });
  await rest.git.updateRef({ ...move, force: true });

  expect(
    (await readPull('commits(last: 9) { nodes { commit { signature { wasSignedByGitHub } } } }'))
      .commits.nodes,
  ).toEqual([{ commit: { signature: { wasSignedByGitHub: true } } }]);
  expect((await rest.pulls.merge(target)).data.merged).toBe(true);
});
