import { isRateLimit } from '../../../src/github/http/failure.js';
import { gitHubTracker } from '../../../src/github/issues/tracker.js';
import { connectTo, refusal, standIn, watchRequests } from '../connection.js';
import { proposed } from './proposed.js';

const github = await standIn({ maxPageSize: 2 });
const tracker = gitHubTracker(connectTo(github));

const files = { 'a.txt': 'one\ntwo\nthree\n' };
const bodies = (items) => items.map(({ body }) => body);

test('reads a pull request with its conversation and checks for one point', async () => {
  const { number, sha, branch } = proposed(github, { files });
  const said = github.comment(number, 'Hello', { by: 'helper[bot]' });
  github.react(said.id, 'rocket');
  const review = github.review(number, {
    event: 'REQUEST_CHANGES',
    body: 'Nearly',
    comments: [{ path: 'a.txt', startLine: 1, line: 2, body: 'Join these' }],
  });
  github.setCheck(sha, 'test');
  const requests = watchRequests(github);

  expect(await tracker.pull(number)).toMatchObject({
    state: 'open',
    author: 'github-actions[bot]',
    head: { commit: sha, branch: branch.name, fork: false },
    base: { branch: 'main', commit: github.tip('main') },
    comments: [{ id: said.id, author: 'helper[bot]', fromBot: true, acknowledged: true }],
    reviews: [{ id: review.id, state: 'changes_requested', commit: sha, fromBot: false }],
    threads: [
      {
        ...{ path: 'a.txt', startLine: 1, line: 2, side: 'RIGHT', resolved: false },
        comments: [{ review: review.id, diffHunk: expect.stringContaining('+two') }],
      },
    ],
    checks: [{ name: 'test', state: 'passed', required: false }],
    mergeState: 'mergeable',
  });
  expect(requests()).toMatchObject([{ operation: 'graphql', cost: 1 }]);
});

test('reads every page of every list', async () => {
  const { number, sha } = proposed(github, { files });
  const words = ['a', 'b', 'c'];
  const threads = words.map((body) => github.startThread(number, { path: 'a.txt', line: 1, body }));

  for (const word of words) {
    github.comment(number, word);
    github.addLabel(number, word);
    github.replyInThread(number, threads[2].id, word);
    github.setStatus(sha, word, 'success');
    github.createRun({ workflow: `${word}.yml`, event: 'pull_request', ref: sha });
  }
  const pull = await tracker.pull(number);

  expect([bodies(pull.comments), pull.labels]).toEqual([words, words]);
  expect(pull.threads.map(({ comments }) => bodies(comments).join(''))).toEqual(['a', 'b', 'cabc']);
  expect([pull.reviews.length, pull.checks.length]).toEqual([6, 6]);
  expect(bodies((await tracker.issueConversation(number)).comments)).toEqual(words);
});

test('keeps the lines of a thread that has become outdated', async () => {
  const { number } = proposed(github, { files });
  github.startThread(number, { path: 'a.txt', line: 2, body: 'Why?' });
  github.pushToPull(number, { files: { 'a.txt': 'one\n2\nthree\n' } });

  expect((await tracker.conversation(number)).threads).toMatchObject([{ outdated: true, line: 2 }]);
});

test("gives the work job's token the conversation, and says what it lacks for the checks", async () => {
  const { number, sha } = proposed(github);
  github.setCheck(sha, 'test');
  const permissions = {
    actions: 'read',
    contents: 'read',
    issues: 'read',
    'pull-requests': 'read',
  };
  const reader = gitHubTracker(connectTo(github, { token: github.token({ permissions }) }));

  expect(await reader.conversation(number)).toMatchObject({ number });
  await expect(reader.pull(number)).rejects.toMatchObject(refusal('github_error', 'checks: read'));
});

test.each([false, true])('reads the rules (classic: %s)', async (classic) => {
  const other = github.addRepository({ repository: `acme/rules-${classic}` });
  const { number } = proposed(other);
  other.settings.mergeMethods = ['merge', 'rebase'];
  other.protect('main', {
    checks: ['t'],
    reviews: 2,
    resolveThreads: true,
    signatures: true,
    classic,
  });

  expect(await gitHubTracker(connectTo({ ...github, ...other })).pull(number)).toMatchObject({
    rules: {
      checks: ['t'],
      approvals: 2,
      resolvedThreads: true,
      signatures: true,
      methods: ['merge', 'rebase'],
    },
    mergeState: 'blocked',
    reviewDecision: 'review_required',
  });
});

test('tells what does not exist from a repository that it cannot see', async () => {
  const { number } = github.openIssue({ title: 'No pull request' });
  expect([await tracker.pull(number), await tracker.issueConversation(999)]).toEqual([
    undefined,
    undefined,
  ]);

  const blind = gitHubTracker(connectTo(github, { repo: 'hidden' }));
  await expect(blind.issueConversation(1)).rejects.toMatchObject(
    refusal('github_error', 'has access'),
  );
});

test.each([502, 'lost', 'graphql-error', 'graphql-limit'])(
  'asks again after %s',
  async (answer) => {
    const { number } = github.openIssue({ title: 'Still here' });
    github.fault({ on: 'graphql', answer, retryAfter: 0 });

    expect(await tracker.issueConversation(number)).toMatchObject({ title: 'Still here' });
  },
);

test('knows a long rate limit for one, though it comes as a 200', async () => {
  github.fault({ on: 'graphql', answer: 'graphql-limit', retryAfter: 1790 });
  const error = await tracker.issueConversation(1).catch((thrown) => thrown);

  expect([isRateLimit(error), error.message]).toEqual([
    true,
    expect.stringContaining('30 minutes'),
  ]);
});
