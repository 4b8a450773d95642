import { once } from 'node:events';
import { createServer } from 'node:net';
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
  outage.remove();
});

test('git lets go of a server that never answers, once its time is up', async () => {
  const server = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const closed = once(server, 'connection').then(([socket]) => once(socket, 'close'));

  const url = `http://127.0.0.1:${server.address().port}/silent.git`;
  const { stderr } = await repository.git.attempt(['ls-remote', url], { timeoutMs: 2000 });
  await closed;
  server.close();

  expect(stderr).toContain('no reply within 2 seconds');
});
