import { join } from 'node:path';
import { fetchCommits, hasCommits } from '../../src/git/fetch-commits.js';
import { Git } from '../../src/git/git.js';
import { gitCode } from '../../src/store/code.js';
import { startGitHub } from '../support/github/index.js';

let github, repository;

beforeAll(async () => {
  github = await startGitHub();
  const folder = await github.clone();
  repository = { git: new Git(folder), gitDir: join(folder, '.git'), remote: 'origin' };
});
afterAll(() => github.close());

test.each([500, 429, 'lost'])('branches and commits are read in spite of %s', async (answer) => {
  const commit = github.commit({ files: { 'answer.txt': String(answer) } });
  const faults = ['git/ls-refs', 'git/fetch'].map((on) => github.fault({ on, answer }));

  expect((await gitCode(repository, {}).tips(['main'])).get('main')).toBe(commit);
  await fetchCommits(repository, [commit]);

  expect(await hasCommits(repository, [commit])).toBe(true);
  expect(faults.map(({ hits }) => hits)).toEqual([1, 1]);
});

test('a remote that is down is given up on after four tries', async () => {
  const outage = github.fault({ on: 'git/ls-refs', answer: 503, times: Infinity });

  await expect(gitCode(repository, {}).tips(['main'])).rejects.toThrow('503');
  expect(outage.hits).toBe(4);
});
