import { git } from '../../support/scratch.js';
import { repo, startSample, target } from '../../support/github/sample.js';

let github, rest, request, read, readIssue;

beforeEach(async () => {
  ({ github, rest, request, read, readIssue } = await startSample());
});
afterEach(() => github.close());

test("shows a fork's branch only as the head of its pull request", async () => {
  const { number } = github.openForkPull({ head: 'main' });
  const head = github.pushToPull(number, { files: { 'b.txt': 'B' }, by: 'outsider' });
  const clone = await github.clone();

  expect(github.tip(`refs/pull/${number}/head`)).toBe(head);
  expect(git(clone, 'branch', '--remotes', '--format=%(objectname)')).not.toContain(head);
  expect(
    await read(`issueOrPullRequest(number: ${number}) { ... on PullRequest {
      isCrossRepository maintainerCanModify headRefName headRefOid headRepository { nameWithOwner }
    } }`),
  ).toEqual({
    issueOrPullRequest: {
      isCrossRepository: true,
      maintainerCanModify: true,
      headRefName: 'main',
      headRefOid: head,
      headRepository: { nameWithOwner: 'outsider/widgets' },
    },
  });
});

test("opens Dependabot's pull request", async () => {
  const { number } = github.openDependabotPull();

  expect(github.payloads.pullRequest(number).pull_request.user.login).toBe('dependabot[bot]');
  expect((await read(`pullRequest(number: ${number}) { author { login } }`)).pullRequest).toEqual({
    author: { login: 'dependabot' },
  });
});

test('links sub-issues and blockers by id, both ways', async () => {
  const child = github.openIssue();
  const first = { ...repo, issue_number: 1 };
  const blockers = '/repos/acme/widgets/issues/1/dependencies/blocked_by';

  await expect(
    rest.issues.addSubIssue({ ...first, sub_issue_id: child.number }),
  ).rejects.toMatchObject({ status: 404 });
  await rest.issues.addSubIssue({ ...first, sub_issue_id: child.id });
  await request(`POST ${blockers}`, { issue_id: child.id });
  expect(() => github.addSubIssue(3, 1)).toThrow('circular');
  expect(() => github.addBlocker(3, 1)).toThrow('cycle');

  expect(
    await readIssue(`blockedBy(first: 9) { nodes { number } }
      subIssues(first: 9) { nodes { parent { number } blocking(first: 9) { totalCount } } }`),
  ).toEqual({
    blockedBy: { nodes: [{ number: 3 }] },
    subIssues: { nodes: [{ parent: { number: 1 }, blocking: { totalCount: 1 } }] },
  });

  await request(`DELETE ${blockers}/${child.id}`);
  github.closeIssue(3);
  expect((await rest.issues.get(first)).data).toMatchObject({
    sub_issues_summary: { total: 1, completed: 1 },
    issue_dependencies_summary: { total_blocked_by: 0 },
  });
});

test('sends the payloads of what people change on a pull request', async () => {
  const { payloads } = github;
  const sent = (action, options) => payloads.pullRequest(2, { action, ...options });

  github.editIssue(2, { title: 'New', body: 'Text' });
  expect(sent('edited').changes).toEqual({ title: { from: 'A change' }, body: { from: '' } });

  github.commit({ branch: 'next' });
  github.changeBase(2, 'next');
  expect(sent('edited').changes).toMatchObject({ base: { ref: { from: 'main' } } });

  github.markDraft(2);
  expect(sent('converted_to_draft').pull_request.draft).toBe(true);
  github.markReady(2);
  expect(sent('ready_for_review').pull_request.draft).toBe(false);

  github.requestReview(2, 'ada');
  expect(sent('review_requested', { reviewer: 'ada' }).requested_reviewer.login).toBe('ada');
  expect(sent('enqueued').action).toBe('enqueued');
  expect(sent('dequeued', { reason: 'CI_FAILURE' }).reason).toBe('CI_FAILURE');

  const { data } = await rest.issues.listEvents({ ...repo, issue_number: 2 });
  expect(data.map(({ event }) => event)).toEqual([
    'renamed',
    'base_ref_changed',
    'convert_to_draft',
    'ready_for_review',
    'review_requested',
  ]);
});

test('sends the payloads of threads, on lines and on a whole file', async () => {
  const { payloads } = github;
  const first = github.startThread(2, { path: 'a.txt', line: 2, side: 'LEFT', body: 'Why?' });
  const reply = github.replyInThread(2, first.id, 'Because', { by: 'ada' });
  const onFile = github.startThread(2, { path: 'a.txt', subject_type: 'file', body: 'Split it' });

  expect(payloads.pullRequestReviewComment(reply).comment).toMatchObject({
    in_reply_to_id: first.id,
    side: 'LEFT',
    line: 2,
  });
  expect(payloads.pullRequestReviewComment(onFile).comment.subject_type).toBe('file');
  expect(
    payloads.pullRequestReviewThread(github.resolveThread(2, reply.id)).thread.comments,
  ).toHaveLength(2);

  const edited = github.editReviewComment(reply.id, 'Since');
  expect(payloads.pullRequestReviewComment(edited, { action: 'edited' }).changes.body.from).toBe(
    'Because',
  );

  const { id } = github.review(2, { event: 'APPROVE' });
  expect(
    payloads.pullRequestReview(github.dismissReview(2, id), { action: 'dismissed' }).review.state,
  ).toBe('dismissed');
  expect((await rest.pulls.listReviewComments(target)).data).toHaveLength(3);
});
