import { gitHubPulls } from '../../../src/github/pulls/pull-requests.js';
import { connectTo, standIn } from '../connection.js';
import { proposed } from './proposed.js';

const github = await standIn();
const pulls = gitHubPulls(connectTo(github));

let pull;

beforeEach(() => {
  pull = proposed(github, { files: { 'flag.js': 'one\ntwo\n' } });
});

test('reports a conflict once GitHub is sure of it', async () => {
  const { number, sha, record } = proposed(github, { files: { 'both.txt': 'ours\n' } });
  github.commit({ branch: 'main', files: { 'both.txt': 'theirs\n' } });
  github.delayMergeability(number, 1);

  expect((await pulls.observe(record)).conflict).toBeUndefined();
  expect(await pulls.observe(record)).toMatchObject({
    head: sha,
    conflict: { base: github.tip('main'), report: expect.stringContaining('`main`') },
  });
});

test('notices a pull request that a person has closed or merged', async () => {
  const merged = proposed(github);
  github.mergePull(merged.number);
  github.closePull(pull.number);

  expect(await pulls.observe(merged.record)).toEqual({ state: 'merged', head: merged.sha });
  expect(await pulls.observe(pull.record)).toMatchObject({ state: 'closed' });
});
