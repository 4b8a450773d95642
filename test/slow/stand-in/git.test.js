import { randomBytes } from 'node:crypto';
import { execa } from 'execa';
import { commitFiles, git, scratchRepository } from '../../support/scratch.js';
import { startGitHub } from '../../support/github/index.js';

let github;

beforeEach(async () => {
  github = await startGitHub();
});
afterEach(() => github.close());

function run(cwd, ...args) {
  return execa('git', args, { cwd, env: { GIT_TERMINAL_PROMPT: '0' } });
}

const cloneWith = (permissions) => github.clone({ token: github.token({ permissions }) });

test('serves clones and large pushes, and logs them', async () => {
  const folder = await github.clone();
  const moved = [];
  github.onPush((updates) => moved.push(...updates));

  const sha = commitFiles(folder, { 'big.txt': randomBytes(1_500_000).toString('hex') });
  await run(folder, 'push', 'origin', 'HEAD:refs/shipper/issues/1');

  expect(github.tip('refs/shipper/issues/1')).toBe(sha);
  expect(moved).toMatchObject([{ ref: 'refs/shipper/issues/1', to: sha }]);
  expect(github.pushes()).toMatchObject([{ login: 'maintainer', updates: [{ accepted: true }] }]);
  expect(github.fetches()).toHaveLength(1);
  expect(github.requests.map(({ operation }) => operation)).toContain('git/ls-refs');
});

test('lets a token read or write only as it was granted', async () => {
  const folder = await cloneWith({ contents: 'read' });

  await expect(run(folder, 'push', 'origin', 'HEAD:other')).rejects.toThrow(/403/);
  await expect(cloneWith({ issues: 'write' })).rejects.toThrow(/403/);

  github.expireToken(github.fetches()[0].token);
  await expect(run(folder, 'fetch')).rejects.toThrow(/Authentication failed/);
});

test('needs no token to read only when the repository is public', async () => {
  const folder = scratchRepository();
  const list = () => run(folder, '-c', 'credential.helper=', 'ls-remote', github.gitUrl);

  await expect(list()).rejects.toThrow(/could not read Username/);
  github.settings.private = false;
  expect((await list()).stdout).toContain(github.tip());
});

test('refuses a workflow change without the permission, and with it the whole atomic push', async () => {
  const folder = await cloneWith({ contents: 'write' });
  commitFiles(folder, { '.github/workflows/ci.yml': 'on: push\n' });

  await expect(
    run(folder, 'push', '--atomic', 'origin', 'HEAD~:refs/notes/a', 'HEAD:work'),
  ).rejects.toThrow(
    '[remote rejected] HEAD -> work (refusing to allow a GitHub App to create or update workflow `.github/workflows/ci.yml` without `workflows` permission)',
  );
  expect(github.tip('refs/notes/a')).toBeUndefined();
});

test('accepts a merge that only brings in the workflow changes of the base', async () => {
  github.commit({ branch: 'work', files: { 'a.txt': 'A' } });
  const person = await github.clone();
  commitFiles(person, { '.github/workflows/ci.yml': 'on: push\n' });
  await run(person, 'push');

  const folder = await cloneWith({ contents: 'write' });
  git(folder, 'merge', '--no-edit', 'origin/work');
  await run(folder, 'push', 'origin', 'HEAD:work');

  expect(github.readFile('.github/workflows/ci.yml', 'work')).toBe('on: push\n');
});

test('refuses a push to a protected branch', async () => {
  github.protect('main', { reviews: 1 });
  const folder = await github.clone();
  commitFiles(folder, { 'a.txt': 'A' });

  await expect(run(folder, 'push')).rejects.toThrow(/repository rule violations/);
});

test('gives one winner to racing pushes', async () => {
  const folder = await github.clone();
  const commits = [1, 2, 3, 4, 5].map((number) => commitFiles(folder, {}, `${number}`));
  const claim = (sha) =>
    run(folder, 'push', '--force-with-lease=refs/locks/a:', 'origin', `${sha}:refs/locks/a`);

  const results = await Promise.allSettled(commits.map(claim));
  expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
});

test('can lose the reply to a push that took place', async () => {
  const folder = await github.clone();
  const sha = commitFiles(folder, { 'a.txt': 'A' });
  github.fault({ on: 'git/push', answer: 'lost' });

  await expect(run(folder, 'push')).rejects.toThrow(/hung up|RPC failed/);
  expect(github.tip()).toBe(sha);
});

test('can drop the connection, so that git repeats a push that took place', async () => {
  const folder = await github.clone();
  const sha = commitFiles(folder, { 'a.txt': 'A' });
  github.fault({ on: 'git/push', answer: 'dropped' });

  await expect(run(folder, 'push')).rejects.toThrow(/remote rejected/);
  expect(github.tip()).toBe(sha);
});

test('can be taken down and up', async () => {
  const up = github.down('git');

  await expect(github.clone()).rejects.toThrow(/503/);
  up();
  expect(git(await github.clone(), 'rev-parse', 'HEAD')).toBe(github.tip());
});
