import { gitHubTracker } from '../../../src/github/issues/tracker.js';
import { connectTo, standIn, watchRequests } from '../connection.js';
import { proposed } from '../pulls/proposed.js';

let now = Date.parse('2030-01-01T00:00:00Z');
const github = await standIn({ now: () => now, maxPageSize: 2 });

let tracker;
let number;
let requests;

function tick() {
  now += 1000;
  return new Date(now).toISOString();
}

beforeEach(() => {
  tracker = gitHubTracker(connectTo(github));
  ({ number } = github.openIssue({ title: 'Add a flag', labels: ['bug'], by: 'reporter' }));
  requests = watchRequests(github);
});

describe('issues', () => {
  test('reads one', async () => {
    expect(await tracker.issue(number)).toEqual({
      number,
      createdAt: '2030-01-01T00:00:00Z',
      title: 'Add a flag',
      body: '',
      author: 'reporter',
      open: true,
      isPullRequest: false,
      labels: ['bug'],
      updatedAt: github.issue(number).updatedAt,
    });
    expect(await tracker.issue(9999)).toBeUndefined();
  });

  test('creates and closes one', async () => {
    const created = await tracker.createIssue('A child', 'Its text');
    await tracker.closeIssue(created.number);

    expect(github.issue(created.number)).toMatchObject({ body: 'Its text', state: 'closed' });
  });

  test('tells pull requests from issues', async () => {
    const pull = proposed(github);

    expect(await tracker.issue(pull.number)).toMatchObject({ isPullRequest: true });
    expect((await tracker.openIssues()).map((issue) => issue.number)).toEqual([number]);
  });

  test('lists those that changed, closed ones too, in the order of change', async () => {
    const time = tick();
    const other = github.openIssue({ title: 'Another' });
    tick();
    github.closeIssue(number);

    const changed = await tracker.issuesSince(time.replace('.000', '.500'));
    expect(changed.map((issue) => issue.number)).toEqual([other.number, number]);
  });
});

describe('comments', () => {
  test('lists every page, oldest first', async () => {
    github.comment(number, 'one');
    github.comment(number, 'two', { by: 'outsider' });
    await tracker.createComment(number, 'three');

    expect(await tracker.comments(number)).toMatchObject([
      { on: number, body: 'one', author: 'maintainer', fromBot: false, acknowledged: false },
      { body: 'two', author: 'outsider' },
      { body: 'three', author: 'github-actions[bot]', fromBot: true },
    ]);
  });

  test('keeps the newest ten pages of those that changed', async () => {
    const time = tick();
    for (let count = 1; count <= 25; count++) github.comment(number, `${count} at ${tick()}`);

    const counts = (await tracker.commentsSince(time)).map(({ body }) => parseInt(body));

    expect(counts).toEqual(Array.from({ length: 20 }, (_, index) => index + 6));
    expect(requests()).toHaveLength(10);
  });

  test('edits and acknowledges one', async () => {
    const { id } = github.comment(number, 'before');
    await tracker.updateComment(id, 'after');
    await tracker.acknowledge(id);

    expect(await tracker.comments(number)).toMatchObject([{ body: 'after', acknowledged: true }]);
    expect(github.comments(number)[0].reactions).toMatchObject([{ content: 'rocket' }]);
  });

  test('does not mind one that is already gone', async () => {
    const { id } = github.comment(number, 'Hello');
    await tracker.deleteComment(id);
    await tracker.deleteComment(id);
    await tracker.acknowledge(id);

    expect(github.comments(number)).toEqual([]);
  });
});

describe('labels', () => {
  test('adds and removes them, whatever is in their names', async () => {
    expect(await tracker.addLabels(number, ['shipper:a/b c'])).toEqual(['bug', 'shipper:a/b c']);

    await tracker.removeLabel(number, 'shipper:a/b c');
    await tracker.removeLabel(number, 'shipper:a/b c');

    expect(github.issue(number).labels).toEqual(['bug']);
  });

  test('finds who last put one on', async () => {
    github.addLabel(number, 'shipper:ship');
    github.removeLabel(number, 'shipper:ship');
    github.addLabel(number, 'shipper:ship', { by: 'outsider' });
    github.addLabel(number, 'other');

    // This stand-in's pages hold two.
    expect((await tracker.issueConversation(number)).labellings).toMatchObject([
      { label: 'shipper:ship', login: 'outsider' },
      { label: 'other' },
    ]);
  });
});

describe('accounts', () => {
  test.each([
    ['admin', true],
    ['maintain', true],
    ['write', true],
    ['triage', false],
    ['read', false],
  ])('asks once whether the role %s can write', async (role, expected) => {
    github.addPerson(`has-${role}`, role, { association: 'CONTRIBUTOR' });

    expect(await tracker.canWrite(`has-${role}`)).toBe(expected);
    expect(await tracker.canWrite(`has-${role}`)).toBe(expected);
    expect(requests()).toHaveLength(1);
  });

  test('takes an account that GitHub does not know for one that cannot write', async () => {
    github.addPerson('reviewing-bot', undefined, { type: 'Bot' });

    expect(await tracker.canWrite('reviewing-bot')).toBe(false);
  });

  test('does not take an outage for a no', async () => {
    github.fault({ on: 'repos/get-collaborator-permission-level', answer: 500, times: 3 });

    await expect(tracker.canWrite('maintainer')).rejects.toMatchObject({ code: 'github_error' });
    expect(await tracker.canWrite('maintainer')).toBe(true);
  });

  test('asks who it is only if it was not told, and remembers', async () => {
    const token = github.token({ login: 'shipper[bot]' });
    const app = gitHubTracker(connectTo(github, { token }));
    const told = gitHubTracker(connectTo(github, { login: 'told' }));
    github.fault({ on: 'graphql', answer: 502 });

    const logins = [await app.self(), await app.self(), await told.self()];

    expect(logins).toEqual(['shipper[bot]', 'shipper[bot]', 'told']);
    expect(requests('graphql')).toHaveLength(2);
  });
});

test('is paused only if the variable can be read and is true', async () => {
  const token = github.token({ login: 'maintainer' });
  const person = gitHubTracker(connectTo(github, { token }));
  expect(await person.isPaused()).toBe(false);

  github.settings.variables.SHIPPER_PAUSED = 'true';

  expect(await person.isPaused()).toBe(true);
  expect(await tracker.isPaused()).toBe(false);

  for (const answer of ['forbidden', 404]) {
    github.fault({ on: 'actions/list-repo-variables', answer });
    expect(await person.isPaused()).toBe(true);
  }

  github.fault({ on: 'actions/list-repo-variables', answer: 500, times: 3 });
  await expect(person.isPaused()).rejects.toThrow('did not answer');
});

test('closes an issue with its reason', async () => {
  const [original, copy, unwanted] = ['One', 'Two', 'Three'].map((title) =>
    github.openIssue({ title }),
  );

  await tracker.closeIssue(copy.number, { reason: 'duplicate', of: original.number });
  await tracker.closeIssue(unwanted.number, { reason: 'not_planned' });
  await tracker.closeIssue(original.number);

  expect(copy).toMatchObject({ stateReason: 'duplicate', duplicateOf: original.number });
  expect([unwanted.stateReason, original.stateReason]).toEqual(['not_planned', 'completed']);
});

test('calls a comment deleted only if GitHub insists, and still shows the repository', async () => {
  const { number } = github.openPull({ head: 'talk', files: { 'talk.txt': 'one\n' } });
  const plain = { id: github.comment(number, 'Hello').id, inline: false };
  const { id } = github.startThread(number, { path: 'talk.txt', line: 1, body: 'Why?' });
  const both = () => Promise.all([plain, { id, inline: true }].map(tracker.isDeleted));

  github.fault({ on: 'issues/get-comment', answer: 404 });
  expect(await both()).toEqual([false, false]);

  github.fault({ on: /^(issues\/get-comment|repos\/get)$/, answer: 404, times: 4 });
  await expect(tracker.isDeleted(plain)).rejects.toThrow('404');

  github.deleteComment(plain.id);
  github.deleteReviewComment(number, id);
  expect(await both()).toEqual([true, true]);
});

test("shows with the issue who labelled it, who will close it, and its branch's pull request", async () => {
  const { number } = github.openIssue({ title: 'Wanted' });
  github.addLabel(number, 'shipper:ship');
  const body = `Fixes #${number}`;
  const branch = `shipper/${number}`;

  const own = github.openPull({ head: branch, files: { 'own.txt': 'one\n' } });
  github.mergePull(own.number);
  github.closePull(github.openForkPull({ head: 'given-up', body }).number);
  const fork = github.openForkPull({ head: branch, body });
  const start = github.requests.length;

  expect(await tracker.issueConversation(number, undefined, branch)).toMatchObject({
    labellings: [{ label: 'shipper:ship', login: 'maintainer' }],
    closingPulls: [{ number: fork.number, author: 'outsider', fork: true }],
    pullFromBranch: { number: own.number, state: 'merged' },
  });
  expect(github.requests.slice(start)).toHaveLength(1);
});

test('finds the writers among 300 bystanders without asking about each', async () => {
  const crowd = Array.from({ length: 300 }, (_, index) => `passer-by-${index}`);
  github.addPerson('private-member', 'write', { association: 'CONTRIBUTOR' });
  const start = github.requests.length;

  const writers = await gitHubTracker(connectTo(github)).writersAmong([
    'maintainer',
    ...crowd,
    'private-member',
  ]);

  expect(writers).toEqual(['maintainer', 'private-member']);
  expect(github.requests.length - start).toBeLessThan(25);
});
