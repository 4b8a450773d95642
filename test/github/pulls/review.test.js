import { gitHubPulls } from '../../../src/github/pulls/pull-requests.js';
import { withMarker } from '../../../src/text/marker.js';
import { connectTo, standIn, watchRequests } from '../connection.js';
import { proposed } from './proposed.js';

const lines = Array.from({ length: 20 }, (_, index) => `line ${index + 1}\n`).join('');
const github = await standIn({ files: { 'flag.js': lines } });
const pulls = gitHubPulls(connectTo(github));

const inDiff = { id: 'f1', path: 'flag.js', line: 10, body: 'This can be null' };

let pull;

beforeEach(() => {
  const { number } = proposed(github, { files: { 'flag.js': lines.replace('line 10', 'ten') } });
  pull = github.pull(number);
});

function review(findings, fields) {
  const post = { kind: 'review', key: 'review.1', pull: pull.number, revision: pull.headSha };
  return pulls.deliver({ ...post, text: 'Reviewed.', findings, ...fields });
}

describe('a review', () => {
  test('comments on lines in the diff, and folds the other findings into its body', async () => {
    await review([
      inDiff,
      { id: 'f2', path: 'flag.js', line: 13, body: 'Last line of the hunk' },
      { id: 'f3', path: 'flag.js', line: 14, body: 'Just outside' },
      { id: 'f4', path: 'other`.js', line: 1, body: 'Another file' },
      { id: 'f5', body: 'No tests' },
    ]);

    expect(pull.reviewComments).toMatchObject([
      { line: 10, body: withMarker('finding.f1', 'This can be null') },
      { line: 13 },
    ]);
    expect(pull.reviews).toMatchObject([{ state: 'COMMENTED' }]);
    expect(pull.reviews[0].body.split('\n\n---\n\n')).toEqual([
      withMarker('review.1', 'Reviewed.'),
      '`flag.js:14`\n\nJust outside',
      '`other .js:1`\n\nAnother file',
      'No tests',
    ]);
  });

  test('is posted once, though its reply is lost', async () => {
    github.fault({ on: 'pulls/create-review', answer: 'lost' });

    await expect(review([inDiff])).rejects.toMatchObject({ code: 'github_error' });
    await review([inDiff]);

    expect(pull.reviews).toHaveLength(1);
  });

  test("is not held back by someone else's copy of its marker", async () => {
    const body = withMarker('review.1', 'Forged');
    github.review(pull.number, { event: 'COMMENT', body, by: 'outsider' });
    await review([]);

    expect(pull.reviews).toHaveLength(2);
  });

  test('keeps its findings when the reviewed commit has left the pull request', async () => {
    await review([inDiff], { revision: proposed(github).sha });

    expect(pull.reviews).toMatchObject([{ body: expect.stringContaining('This can be null') }]);
  });

  test.each([
    ['pulls/create-review', 406],
    ['pulls/create-review', 422],
    ['pulls/list-files', 406],
    ['pulls/list-files', 422],
    ['pulls/list-files', 500],
  ])('has its findings in its body when %s answers %d', async (on, answer) => {
    github.fault({ on, answer, times: answer === 500 ? 3 : 1 });
    await review([inDiff]);

    expect(pull.reviews).toMatchObject([{ body: expect.stringContaining('This can be null') }]);
  });

  test('of 5,000 files reads only the start of the diff, and loses no finding', async () => {
    const paths = Array.from({ length: 5000 }, (_, index) => `many/${1000 + index}.txt`);
    const files = Object.fromEntries(paths.map((path) => [path, 'one\n']));
    pull = github.pull(proposed(github, { files }).number);
    const requests = watchRequests(github);

    await review([
      { id: 'f1', path: paths[150], line: 1, body: 'Early in the diff' },
      { id: 'f2', path: paths[4999], line: 1, body: 'Beyond what GitHub lists' },
    ]);

    expect(pull.reviewComments).toMatchObject([{ path: paths[150] }]);
    expect(pull.reviews).toMatchObject([{ body: expect.stringContaining('Beyond what') }]);
    expect(requests('pulls/list-files')).toHaveLength(10);
  });

  test('shortens findings that do not fit, and leaves none out', async () => {
    const names = ['first', 'second', 'third', 'fourth'];
    await review(names.map((id) => ({ id, body: id.padEnd(20_000, '.') })));

    expect(pull.reviews[0].body).toMatch(/first.*second.*third.*fourth.*shortened/s);
  });

  test('mentions nobody where it shortens a finding in the middle of its code', async () => {
    const body = `Use \`${'call(@stranger) '.repeat(1200)}\` here.`;
    await review(['a', 'b', 'c', 'd'].map((id) => ({ id, body })));

    expect(pull.reviews[0].body).toContain('shortened');
    expect(pull.reviews[0].body).not.toContain('@stranger');
  });
});

test('closes a pull request, and does not mind one that is closed', async () => {
  const post = { kind: 'close-pull', key: 'close.1', pull: pull.number };
  await pulls.deliver(post);
  await pulls.deliver(post);

  expect(pull.state).toBe('closed');
});
