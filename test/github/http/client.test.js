import { once } from 'node:events';
import { createServer } from 'node:http';
import { gitHubTracker } from '../../../src/github/issues/tracker.js';
import { connectTo, refusal, standIn, watchRequests } from '../connection.js';

const github = await standIn();
const tracker = gitHubTracker(connectTo(github));

let number;
let requests;

beforeEach(() => {
  ({ number } = github.openIssue({ title: 'Add a flag' }));
  requests = watchRequests(github);
});

/** For replies that the stand-in is too well behaved to give. */
async function withServer(reply, use, requestTimeoutMs) {
  const server = createServer((_, response) => reply(response)).listen(0, '127.0.0.1');
  await once(server, 'listening');

  try {
    const apiUrl = `http://127.0.0.1:${server.address().port}`;
    await use(gitHubTracker(connectTo(github, { apiUrl, requestTimeoutMs })));
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

test.each([500, 502, 'lost'])('repeats a read after %s', async (answer) => {
  github.fault({ on: 'issues/get', answer, times: 2 });

  expect(await tracker.issue(number)).toMatchObject({ title: 'Add a flag' });
});

test('gives up after three attempts, and names the request', async () => {
  const fault = github.fault({ on: 'issues/get', answer: 503, times: 100 });

  await expect(tracker.issue(number)).rejects.toMatchObject({
    ...refusal('github_error', `GET /repos/acme/widgets/issues/${number} .status 503`),
    cause: { status: 503 },
  });
  fault.remove();
  expect(requests()).toHaveLength(3);
});

test('repeats a POST that does no harm twice', async () => {
  github.fault({ on: 'issues/add-labels', answer: 'lost' });

  expect(await tracker.addLabels(number, ['bug'])).toEqual(['bug']);
});

test.each([
  [500, 0],
  ['lost', 1],
])('does not repeat a comment after %s', async (answer, posted) => {
  github.fault({ on: 'issues/create-comment', answer });

  await expect(tracker.createComment(number, 'Hello')).rejects.toMatchObject(
    refusal('github_error', 'may have taken effect'),
  );
  expect(requests()).toHaveLength(1);
  expect(github.comments(number)).toHaveLength(posted);
});

test.each([403, 429])('waits out a short rate limit (%i), even for a comment', async (answer) => {
  github.fault({ on: 'issues/create-comment', answer, retryAfter: 0.05 });
  await tracker.createComment(number, 'Hello');

  expect(github.comments(number)).toHaveLength(1);
});

test('reports a long rate limit at once, with when to come back', async () => {
  github.fault({ on: 'issues/get', answer: 403, retryAfter: 1800 });

  await expect(tracker.issue(number)).rejects.toMatchObject(
    refusal('github_error', 'rate limit.*30 minutes'),
  );
  expect(requests()).toHaveLength(1);
});

test('does not wait for ever on a rate limit that keeps coming back', async () => {
  const fault = github.fault({ on: 'issues/get', answer: 429, retryAfter: 0.01, times: 100 });

  await expect(tracker.issue(number)).rejects.toMatchObject(refusal('github_error', 'rate limit'));
  fault.remove();
  expect(requests()).toHaveLength(3);
});

test("reads the end of the hourly limit by GitHub's clock", async () => {
  const date = new Date('2020-01-01T00:00:00Z');
  const headers = {
    date: date.toUTCString(),
    'x-ratelimit-remaining': 0,
    'x-ratelimit-reset': date.getTime() / 1000 + 600,
  };

  await withServer(
    (response) => response.writeHead(403, headers).end(),
    (limited) => expect(limited.issue(1)).rejects.toThrow('10 minutes'),
  );
});

test('ends a request that hangs', async () => {
  await withServer(
    () => undefined,
    (hanging) => expect(hanging.issue(1)).rejects.toThrow('no reply within 0.15 seconds'),
    150,
  );
});

test.each([
  ['stalls', () => undefined],
  ['breaks off', (response) => response.destroy()],
])('does not take a body that %s for an empty list', async (_, thereafter) => {
  const reply = (response) => {
    response.writeHead(200, { 'content-type': 'application/json' });
    response.write('[', () => thereafter(response));
  };

  await withServer(reply, (cut) => expect(cut.comments(1)).rejects.toThrow('did not answer'), 150);
});

test('says that a token has expired', async () => {
  const token = github.token();
  github.expireToken(token);

  await expect(gitHubTracker(connectTo(github, { token })).issue(number)).rejects.toMatchObject(
    refusal('github_error', 'has expired'),
  );
});

test('names the version of the API', async () => {
  await tracker.issue(number);

  expect(requests()).toMatchObject([{ apiVersion: '2022-11-28' }]);
});

describe('one refusal decides nothing', () => {
  test.each([401, 'forbidden', 404])('%s for an issue, a person or a comment', async (answer) => {
    github.fault({ on: 'issues/get', answer });
    github.fault({ on: 'repos/get-collaborator-permission-level', answer });
    github.fault({ on: 'issues/create-comment', answer });
    const fresh = gitHubTracker(connectTo(github));

    expect(await fresh.issue(number)).toMatchObject({ open: true });
    expect(await fresh.canWrite('maintainer')).toBe(true);
    await fresh.createComment(number, 'Hello');
    expect(github.comments(number)).toHaveLength(1);
  });

  test("GraphQL's null for an issue", async () => {
    github.fault({ on: 'graphql', answer: 'graphql-missing' });

    expect(await tracker.issueConversation(number)).toMatchObject({ open: true });
    expect(await tracker.issueConversation(9999)).toBeUndefined();
  });

  test("an App's token gets more tries, but only until it has worked", async () => {
    const token = github.token({ login: 'app[bot]', worksFrom: Date.now() + 100 });
    const app = gitHubTracker(connectTo(github, { token, retryDelayMs: 20 }));
    expect(await app.issue(number)).toMatchObject({ open: true });

    github.fault({ on: 'issues/get', answer: 401, times: 2 });
    await expect(app.issue(number)).rejects.toMatchObject(refusal('github_error', '401'));
  });
});

test('names the permission that is missing', async () => {
  const headers = { 'x-accepted-github-permissions': 'issues=write; pull_requests=write' };

  await withServer(
    (response) => response.writeHead(403, headers).end(),
    (reader) =>
      expect(reader.createComment(1, 'Hello')).rejects.toThrow(
        '`issues: write` or `pull_requests: write`',
      ),
  );
});

test('spends no rate limit on reading again what has not changed', async () => {
  const first = await tracker.issue(number);
  expect(await tracker.issue(number)).toEqual(first);

  github.editIssue(number, { title: 'Add two flags' });

  expect(await tracker.issue(number)).toMatchObject({ title: 'Add two flags' });
  expect(requests().map(({ counted }) => counted)).toEqual([true, false, true]);
});

test('sees the comment that follows a full page which it has read before', async () => {
  for (let count = 0; count < 100; count++) github.comment(number, 'Hello');
  await tracker.comments(number);
  github.comment(number, 'One more');

  expect(await tracker.comments(number)).toHaveLength(101);
});
