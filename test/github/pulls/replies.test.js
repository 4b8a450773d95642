import { gitHubTracker } from '../../../src/github/issues/tracker.js';
import { gitHubPulls } from '../../../src/github/pulls/pull-requests.js';
import { withMarker } from '../../../src/text/marker.js';
import { connectTo, standIn, watchRequests } from '../connection.js';
import { proposed } from './proposed.js';

const github = await standIn();
const pulls = gitHubPulls(connectTo(github));

const onLine = { path: 'flag.js', line: 1, body: 'This can be null' };

let pull;

beforeEach(() => {
  pull = github.pull(proposed(github, { files: { 'flag.js': 'one\n' } }).number);
});

const post = (fields) => ({ key: 'reply.1', pull: pull.number, text: 'Done.', ...fields });

/** Opens that many threads, and gives a reply for each. */
function repliesTo(count) {
  github.review(pull.number, { comments: Array(count).fill(onLine) });
  return pull.reviewComments.map(({ id }) => post({ key: `r.${id}`, thread: id, resolves: true }));
}

const answers = () => github.threads(pull.number).map(({ comments }) => comments.length - 1);
const isMutation = (name) => (request) => request.body?.query?.startsWith(`mutation ${name}`);

test('the replies to 300 threads arrive as one review, for a few dozen requests', async () => {
  const posts = repliesTo(300);
  const requests = watchRequests(github);

  await pulls.reply(posts);

  expect(answers()).toEqual(Array(300).fill(1));
  expect(github.threads(pull.number).filter(({ resolvedBy }) => !resolvedBy)).toEqual([]);
  expect(pull.reviews.slice(1)).toMatchObject([
    { state: 'COMMENTED', body: withMarker('replies', 'Replied to 300 comments.') },
  ]);
  expect(requests().length).toBeLessThan(40);
});

test.each(['StartReview', 'Reply', 'SubmitReview', 'Resolve'])(
  'each thread is answered once, though the reply to %s is lost',
  async (name) => {
    const posts = repliesTo(2);
    const fault = github.fault({ on: isMutation(name), answer: 'lost' });

    await pulls.reply(posts).catch(() => pulls.reply(posts));
    await pulls.reply(posts);

    expect([fault.hits, ...answers()]).toEqual([1, 1, 1]);
    expect(pull.reviews.map(({ state }) => state)).toEqual(['COMMENTED', 'COMMENTED']);
  },
);

test("with a personal token, its owner's unfinished review stays as it is", async () => {
  const posts = repliesTo(1);
  github.review(pull.number, { event: undefined, body: 'Half a thought' });
  const token = github.token({ login: 'maintainer' });

  await gitHubPulls(connectTo(github, { token })).reply(posts);

  expect(pull.reviews.at(-1)).toMatchObject({ state: 'PENDING', body: 'Half a thought' });
  expect(github.comments(pull.number)).toMatchObject([{ body: expect.stringMatching(/Done/) }]);
  expect(github.threads(pull.number)[0].resolvedBy).toBeFalsy();
});

test("a reply finds the thread of Shipper's own finding, and resolves it only if told to", async () => {
  const review = { kind: 'review', key: 'review.1', pull: pull.number, revision: pull.headSha };
  await pulls.deliver({ ...review, text: 'Reviewed.', findings: [{ id: 'f1', ...onLine }] });

  await pulls.reply([post({ feedback: 'f1' })]);
  expect(github.threads(pull.number)[0].resolvedBy).toBeFalsy();

  await pulls.reply([post({ feedback: 'f1', resolves: true })]);
  expect(github.threads(pull.number)).toMatchObject([
    { resolvedBy: 'github-actions[bot]', comments: [{}, { body: withMarker('reply.1', 'Done.') }] },
  ]);
});

test('a reply with no text only resolves its thread', async () => {
  await pulls.reply([...repliesTo(1), post()].map((each) => ({ ...each, text: '' })));

  const { threads, comments } = await gitHubTracker(connectTo(github)).conversation(pull.number);
  expect(threads).toMatchObject([{ resolvedBy: 'github-actions[bot]', comments: [{}] }]);
  expect([comments.length, pull.reviews.length]).toEqual([0, 1]);
});

test.each([
  ['no thread', undefined],
  ['a thread that was deleted', 9999],
])('a reply with %s is one plain comment', async (_, thread) => {
  await pulls.reply([post({ thread })]);
  await pulls.reply([post({ thread })]);

  expect(github.comments(pull.number)).toMatchObject([{ body: withMarker('reply.1', 'Done.') }]);
  expect(pull.reviews).toEqual([]);
});
