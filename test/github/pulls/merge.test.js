import { gitHubPulls } from '../../../src/github/pulls/pull-requests.js';
import { connectTo, refusal, standIn, watchRequests } from '../connection.js';
import { proposed } from './proposed.js';

const site = await standIn();

let repositories = 0;
let github;
let pull;

beforeEach(() => {
  github = site.addRepository({ repository: `acme/merging-${++repositories}` });
  pull = proposed(github);
});

function merge(order, access) {
  const pulls = gitHubPulls(connectTo({ ...site, ...github }, access));
  return pulls.merge(pull.record, { revision: pull.sha, title: 'Add a flag', ...order });
}

const pushMore = () => github.commit({ branch: pull.branch.name, files: { 'more.txt': 'more' } });

test('squashes exactly the given commit, and does not mind being asked again', async () => {
  const requests = watchRequests(site);
  await merge();
  await merge();

  expect(github.pull(pull.number).merged).toBe(true);
  expect(requests('pulls/merge')).toMatchObject([
    { body: { sha: pull.sha, merge_method: 'squash', commit_title: 'Add a flag (#1)' } },
  ]);
});

test('succeeds when the reply is lost', async () => {
  site.fault({ on: 'pulls/merge', answer: 'lost' });

  await expect(merge()).resolves.toBeUndefined();
});

test('picks a method that the repository allows, and refuses another', async () => {
  github.settings.mergeMethods = ['rebase'];

  await expect(merge({ method: 'squash' })).rejects.toMatchObject(
    refusal('pull_refused', 'Set `mergeMethod` to `rebase`'),
  );

  await merge();
  expect(github.pull(pull.number).mergeMethod).toBe('rebase');
});

test.each([
  ['has a newer commit', 'its head is now', pushMore],
  [
    'moves at the last moment',
    'just changed',
    () => site.fault({ on: 'pulls/merge', before: pushMore }),
  ],
  ['is closed', 'Reopen it', () => github.closePull(pull.number)],
])('refuses for good a pull request that %s', async (_, words, arrange) => {
  arrange();

  await expect(merge()).rejects.toMatchObject(refusal('pull_refused', words));
  expect(github.pull(pull.number).merged).toBeFalsy();
});

test.each([
  ['is a draft', 'draft', 'ready for review', () => (pull = proposed(github, { draft: true }))],
  ['lacks a review', 'approval', 'approving review', () => github.protect('main', { reviews: 1 })],
  ['is not signed', 'rule', 'must be signed', () => github.protect('main', { signatures: true })],
  [
    'meets a rule that came at the last moment',
    'rule',
    'GitHub says .*approving review',
    () => site.fault({ on: 'pulls/merge', before: () => github.protect('main', { reviews: 1 }) }),
  ],
])('waits for a pull request that %s', async (_, reason, words, arrange) => {
  arrange();

  expect(await merge()).toEqual({ reason, detail: expect.stringMatching(words) });
  expect(github.pull(pull.number).merged).toBeFalsy();
});

test('knows that it has joined the queue when the reply is lost', async () => {
  github.protect('main', { queue: 'squash' });
  site.fault({ on: ({ body }) => body?.query?.includes('enqueue'), answer: 'lost' });

  const token = site.token({ login: 'maintainer' });

  expect(await merge({}, { token })).toMatchObject({ reason: 'queue' });
  expect(github.mergeQueue('main')).toHaveLength(1);
});

test('leaves the queue to a person where `GITHUB_TOKEN` would have it ejected', async () => {
  github.protect('main', { queue: 'squash' });

  expect(await merge()).toMatchObject({
    reason: 'rule',
    detail: expect.stringContaining('Merge when ready'),
  });
  expect(github.mergeQueue('main')).toEqual([]);
});

test('does not count the merge of another commit as its own', async () => {
  pushMore();
  github.mergePull(pull.number);

  await expect(merge()).rejects.toMatchObject(
    refusal('pull_refused', 'already been merged, but at'),
  );
});

test('does not take an outage for a refusal', async () => {
  site.fault({ on: 'pulls/merge', answer: 502, times: 3 });

  await expect(merge()).rejects.toMatchObject({ code: 'github_error' });
});
