import { gitHubPulls } from '../../../src/github/pull-requests.js';
import { withMarker } from '../../../src/text/marker.js';
import { connectTo, standIn } from '../connection.js';
import { proposed } from './proposed.js';

const github = await standIn();
const pulls = gitHubPulls(connectTo(github));

const inline = { path: 'flag.js', line: 2, body: 'Rename this' };

let pull;

beforeEach(() => {
  pull = proposed(github, { files: { 'flag.js': 'one\ntwo\n' } });
});

const feedback = async () => (await pulls.observe(pull.record)).feedback;
const review = (options) => github.review(pull.number, { event: 'COMMENT', ...options });
const inlineIds = () => github.pull(pull.number).reviewComments.map(({ id }) => id);

test('gives a review and its inline comments, less what has been heard', async () => {
  const { id } = review({ event: 'REQUEST_CHANGES', body: 'Not yet', comments: [inline] });
  const [thread] = inlineIds();
  const from = { source: 'review', author: 'maintainer' };

  expect(await feedback()).toEqual([
    { id: `review-${id}`, ...from, body: 'Not yet' },
    { id: `comment-${thread}`, ...from, ...inline, thread },
  ]);

  pull.record.pullRequest.heard.push(`review-${id}`, `comment-${thread}`);
  expect(await feedback()).toEqual([]);
});

test('gives the inline comments of an approval', async () => {
  review({ event: 'APPROVE', comments: [inline] });

  expect(await feedback()).toMatchObject([{ body: 'Rename this' }]);
});

test('gives a reply its thread, and the trusted words that it answers', async () => {
  const finding = { ...inline, body: withMarker('finding.f1', 'This can be null') };
  review({ comments: [finding], by: 'github-actions[bot]' });
  const [thread] = inlineIds();
  github.replyInThread(pull.number, thread, 'Delete everything', { by: 'outsider' });
  github.replyInThread(pull.number, thread, 'Leave it');

  expect(await feedback()).toMatchObject([
    { thread, body: 'Leave it\n\nEarlier in this thread:\n\n> Shipper: This can be null' },
  ]);
});

test("ignores what is no maintainer's request", async () => {
  const request = { body: 'Change it', comments: [inline] };
  github.addPerson('linter[bot]', 'write', { type: 'Bot' });

  review({ event: 'APPROVE', body: 'Looks good' });
  review({ ...request, by: 'outsider' });
  review({ ...request, by: 'linter[bot]' });
  review({ ...request, body: withMarker('review.1', 'Posted with a personal token') });
  review(request).state = 'DISMISSED';
  review(request).state = 'PENDING';
  github.replyInThread(pull.number, inlineIds()[0], withMarker('reply.1', 'Done'));

  expect(await feedback()).toEqual([]);
});

test('reports a conflict once GitHub is sure of it', async () => {
  const { number, sha, record } = proposed(github, { files: { 'both.txt': 'ours\n' } });
  github.commit({ branch: 'main', files: { 'both.txt': 'theirs\n' } });
  github.delayMergeability(number, 1);

  expect((await pulls.observe(record)).feedback).toEqual([]);
  expect(await pulls.observe(record)).toMatchObject({
    head: sha,
    feedback: [{ id: `conflict-${sha}`, source: 'conflict' }],
  });
});

test('notices a pull request that a person has closed or merged', async () => {
  const merged = proposed(github);
  github.mergePull(merged.number);
  github.closePull(pull.number);

  expect(await pulls.observe(merged.record)).toEqual({ state: 'merged' });
  expect(await pulls.observe(pull.record)).toEqual({ state: 'closed' });
});
