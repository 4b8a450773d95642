import { getOctokit } from '@actions/github';
import { git } from '../../support/scratch.js';
import { startGitHub } from '../../support/github/index.js';

const repo = { owner: 'acme', repo: 'widgets' };
const target = { ...repo, pull_number: 2 };
const LINES = Array.from({ length: 20 }, (_, index) => `line ${index + 1}\n`).join('');

let github;
let rest;
let head;

const open = () =>
  rest.pulls.create({ ...repo, head: 'work', base: 'main', title: 'Flag', body: 'Closes #1' });
const get = async () => (await rest.pulls.get(target)).data;

beforeEach(async () => {
  github = await startGitHub({ files: { 'a.txt': LINES } });
  rest = getOctokit(github.token(), { baseUrl: github.apiUrl }).rest;

  github.openIssue();
  head = github.commit({ branch: 'work', files: { 'a.txt': LINES.replace('line 2\n', 'two\n') } });
});
afterEach(() => github.close());

test('opens one pull request for a branch, if Actions may', async () => {
  github.settings.actionsCanOpenPulls = false;
  await expect(open()).rejects.toThrow(/not permitted to create/);

  github.settings.actionsCanOpenPulls = true;
  await open();
  await expect(open()).rejects.toThrow(/already exists/);
  await rest.pulls.update({ ...target, title: 'New' });

  const { data } = await rest.pulls.list({ ...repo, head: 'acme:work' });
  expect(data).toMatchObject([{ number: 2, title: 'New', head: { sha: head } }]);
  expect(data[0]).not.toHaveProperty('mergeable');
  expect((await rest.issues.get({ ...repo, issue_number: 2 })).data).toHaveProperty('pull_request');
});

test('works out conflicts with git, after the given delay', async () => {
  await open();
  github.delayMergeability(2, 1);
  expect([(await get()).mergeable, (await get()).mergeable]).toEqual([null, true]);

  github.commit({ files: { 'a.txt': 'other\n' } });
  expect(await get()).toMatchObject({ mergeable: false, mergeable_state: 'dirty' });
  await expect(rest.pulls.merge(target)).rejects.toMatchObject({ status: 405 });
});

test.each([
  ['merge', 4],
  ['squash', 3],
  ['rebase', 3],
])('merges by %s, and closes the issue that it names', async (method, commits) => {
  await open();
  github.commit({ files: { 'b.txt': 'B' } });
  const { data } = await rest.pulls.merge({ ...target, sha: head, merge_method: method });

  expect(git(github.bare, 'rev-list', '--count', 'main')).toBe(`${commits}`);
  expect(github.readFile('a.txt') + github.readFile('b.txt')).toMatch(/two.*B$/s);
  expect(await get()).toMatchObject({ merged: true, merge_commit_sha: data.sha, state: 'closed' });
  expect(github.issue(1).state).toBe('closed');
  expect((await rest.issues.listEvents({ ...repo, issue_number: 2 })).data).toMatchObject([
    { event: 'merged' },
    { event: 'closed' },
  ]);
});

test('refuses to merge another head, or by a method that is off', async () => {
  await open();
  github.commit({ branch: 'work', files: { 'b.txt': 'B' } });
  github.settings.mergeMethods = ['squash'];

  await expect(rest.pulls.merge({ ...target, sha: head })).rejects.toMatchObject({ status: 409 });
  await expect(rest.pulls.merge(target)).rejects.toThrow(/Merge commits are not allowed/);
  expect((await rest.repos.get(repo)).data).toMatchObject({ allow_merge_commit: false });
});

test('enforces required checks and reviews', async () => {
  await open();
  github.protect('main', { checks: ['test'], reviews: 1 });
  expect((await rest.repos.getBranchRules({ ...repo, branch: 'main' })).data).toMatchObject([
    {
      type: 'required_status_checks',
      parameters: { required_status_checks: [{ context: 'test' }] },
    },
    { type: 'pull_request', parameters: { required_approving_review_count: 1 } },
  ]);

  await expect(rest.pulls.merge(target)).rejects.toThrow('"test" is expected');
  github.setCheck(head, 'test');
  github.review(2, { event: 'APPROVE', by: 'outsider' });
  await expect(rest.pulls.merge(target)).rejects.toThrow('1 approving review');

  github.review(2, { event: 'APPROVE' });
  expect((await rest.pulls.merge(target)).data.merged).toBe(true);
});

test('shows classic protection in full only to an administrator', async () => {
  const branch = { ...repo, branch: 'main' };
  const admin = getOctokit(github.token({ login: 'maintainer' }), { baseUrl: github.apiUrl }).rest;
  github.protect('main', { checks: ['test'], reviews: 1, classic: true });
  const required = { required_status_checks: { contexts: ['test'] } };

  expect((await rest.repos.getBranch(branch)).data.protection).toMatchObject(required);
  expect((await admin.repos.getBranchProtection(branch)).data).toMatchObject(required);
  await expect(rest.repos.getBranchProtection(branch)).rejects.toMatchObject({ status: 403 });
});

test('takes review comments only on lines of the diff, and replies to them', async () => {
  await open();
  const review = (line, event = 'COMMENT') =>
    rest.pulls.createReview({
      ...target,
      event,
      comments: [{ path: 'a.txt', line, body: 'Why?' }],
    });

  expect((await rest.pulls.listFiles(target)).data).toMatchObject([
    {
      filename: 'a.txt',
      additions: 1,
      deletions: 1,
      patch: expect.stringMatching(/^@@ -1,5 \+1,5 @@/),
    },
  ]);
  await expect(review(6)).rejects.toThrow(/Line could not be resolved/);
  await expect(review(5, 'APPROVE')).rejects.toThrow(/your own pull request/);

  const { id } = (await review(5)).data;
  const [comment] = (await rest.pulls.listCommentsForReview({ ...target, review_id: id })).data;
  await rest.pulls.createReplyForReviewComment({
    ...target,
    comment_id: comment.id,
    body: 'Because.',
  });

  expect((await rest.pulls.listReviewComments(target)).data).toMatchObject([
    { line: 5, pull_request_review_id: id },
    { in_reply_to_id: comment.id },
  ]);
  expect((await rest.pulls.listReviews(target)).data).toHaveLength(2);
});

test('reports checks, suites and statuses, with the jobs of Actions among them', async () => {
  await open();
  const commit = { ...repo, ref: head };
  const combined = async () => (await rest.repos.getCombinedStatusForRef(commit)).data;
  expect(await combined()).toMatchObject({ state: 'pending', total_count: 0 });

  github.setStatus(head, 'deploy', 'success');
  github.setCheck(head, 'lint', { status: 'in_progress' });
  github.createRun({
    event: 'pull_request',
    ref: 'work',
    conclusion: 'failure',
    jobs: { test: {} },
  });
  github.createRun({ event: 'pull_request', ref: 'work', conclusion: 'action_required' });

  expect((await combined()).state).toBe('success');
  expect((await rest.checks.listForRef(commit)).data.check_runs).toMatchObject([
    { name: 'test', conclusion: 'failure', app: { slug: 'github-actions' } },
    { name: 'lint', conclusion: null },
  ]);
  expect((await rest.checks.listSuitesForRef(commit)).data.check_suites).toMatchObject([
    { status: 'in_progress' },
    { conclusion: 'failure' },
    { conclusion: 'action_required', latest_check_runs_count: 0 },
  ]);
});

test('makes webhook payloads of the published shapes', async () => {
  await open();
  const { payloads } = github;
  const comment = github.comment(2, '/shipper status');
  const run = github.createRun({ ref: 'work', inputs: { issue: '1' }, conclusion: 'success' });
  github.addLabel(1, 'bug');
  github.setCheck(head, 'lint');

  expect(payloads.issueComment(comment)).toMatchObject({
    issue: { pull_request: {} },
    sender: { login: 'maintainer' },
  });
  expect(
    payloads.issueComment(github.editComment(comment.id, 'New'), { action: 'edited' }).changes,
  ).toEqual({ body: { from: '/shipper status' } });
  expect(
    payloads.issueComment(github.deleteComment(comment.id), { action: 'deleted' }).comment.id,
  ).toBe(comment.id);
  expect(payloads.issues(1, { action: 'labeled', label: 'bug' }).label.name).toBe('bug');
  expect(payloads.workflowDispatch(run).inputs).toEqual({ issue: '1' });
  expect(payloads.workflowRun(run).workflow_run.pull_requests).toMatchObject([{ number: 2 }]);
  expect(payloads.checkSuite(head).check_suite.head_branch).toBe('work');
  expect(payloads.pullRequestReview(github.review(2, { event: 'APPROVE' })).review.state).toBe(
    'approved',
  );
  expect(payloads.pullRequest(2).pull_request.head.ref).toBe('work');

  const after = github.commit({ branch: 'work' });
  expect(payloads.pullRequest(2, { action: 'synchronize' })).toMatchObject({ before: head, after });

  github.mergePull(2);
  expect(payloads.pullRequest(2, { action: 'closed' }).pull_request.merged).toBe(true);
  expect(payloads.issues(1, { action: 'closed' }).issue.state).toBe('closed');
  expect(payloads.issues(github.reopenIssue(1).number, { action: 'reopened' }).issue.state).toBe(
    'open',
  );
  expect(payloads.issues(1, { action: 'edited' }).issue.number).toBe(1);
});
