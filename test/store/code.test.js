import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from '../../src/git/git.js';
import { gitCode } from '../../src/store/code.js';
import { commitFiles, git, scratchFolder, scratchRepository } from '../support/scratch.js';

const SECRET = 'a-model-key-0123456789';
const WORKFLOW = '.github/workflows/ci.yml';

function codeOf(folder, remote, disposable) {
  const repository = { git: new Git(folder), gitDir: join(folder, '.git'), remote, disposable };
  return gitCode(repository, { holdsSecret: (text) => text.includes(SECRET) });
}

function emptyRepository() {
  const folder = scratchFolder();
  git(folder, 'init', '--quiet', '--template=');
  return folder;
}

describe('branches', () => {
  test("locally, the default is origin's, then main or master, then the one checked out", async () => {
    const folder = scratchRepository(undefined, 'topic');
    const code = codeOf(folder);
    expect(await code.defaultBranch()).toBe('topic');

    git(folder, 'branch', 'master');
    git(folder, 'update-ref', 'refs/remotes/origin/trunk', 'HEAD');
    git(folder, 'symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
    expect(await code.defaultBranch()).toBe('master');

    git(folder, 'branch', 'trunk');
    expect(await code.defaultBranch()).toBe('trunk');
  });

  test('a repository without a commit has no default', async () => {
    await expect(codeOf(emptyRepository()).defaultBranch()).rejects.toThrow('defaultBaseBranch');
  });

  test('tips are those of exactly the named branches, here or on the remote', async () => {
    const origin = scratchRepository(undefined, 'release/ü');
    const tip = git(origin, 'rev-parse', 'HEAD');
    const remote = codeOf(emptyRepository(), origin);

    for (const code of [codeOf(origin), remote]) {
      expect([...(await code.tips(['release/ü', 'release', 'gone']))]).toEqual([
        ['release/ü', tip],
      ]);
    }
    expect(await remote.defaultBranch()).toBe('release/ü');
  });

  test('a remote that cannot be reached is not taken for one without branches', async () => {
    const code = codeOf(emptyRepository(), join(scratchFolder(), 'gone'));

    await expect(code.tips(['main'])).rejects.toMatchObject({ code: 'store_unreachable' });
  });
});

describe("checking a worker's commits", () => {
  let origin, start, revision, base;

  // The branch has one commit, and the base has changed a workflow since they parted.
  beforeAll(() => {
    origin = scratchRepository({ [WORKFLOW]: 'old', 'infra/db/main.tf': 'db' });
    git(origin, 'config', 'uploadpack.allowFilter', 'true');
    start = git(origin, 'rev-parse', 'HEAD');
    base = commitFiles(origin, { [WORKFLOW]: 'new' });
    git(origin, 'checkout', '--quiet', '-b', 'shipper/1', start);
    revision = commitFiles(origin, { feature: 'begun' });
  });

  /** `act` works in a clone, and may return what the outcome is to claim instead of the truth. */
  async function submit(act, { protectedPaths = [], tamper, settler = emptyRepository() } = {}) {
    const worker = scratchFolder();
    const identity = ['-c', 'user.name=worker', '-c', 'user.email=worker@example.com'];
    git(worker, 'clone', '--quiet', ...identity, '-c', 'commit.gpgsign=false', origin, '.');

    const claims = act(worker);
    const bundle = join(worker, '.git/work.bundle');
    git(worker, 'bundle', 'create', bundle, 'HEAD', '--not', revision, base);
    if (tamper) writeFileSync(bundle, tamper(readFileSync(bundle)));

    const verdict = await codeOf(settler, `file://${origin}`, true).admit({
      holder: { revision, base: { name: 'main', revision: base }, branch: 'shipper/1' },
      work: { branch: 'shipper/1', head: git(worker, 'rev-parse', 'HEAD'), ...claims },
      bundle,
      protectedPaths,
    });

    return { ...verdict, refs: git(settler, 'for-each-ref') };
  }

  const change = (files, message) => (folder) => void commitFiles(folder, files, message);
  const run = (script) => (cwd) => void execFileSync('sh', ['-ec', script], { cwd, stdio: 'pipe' });
  const leave = (files) => (folder) => ({ head: revision, snapshot: commitFiles(folder, files) });
  const refusal = (reason, keepable) => ({
    admitted: false,
    reason: expect.stringContaining(reason),
    keepable,
    refs: '',
  });

  test.each([
    ['new commits', change({ feature: 'done', '.github-notes': 'fine' })],
    ['a merge that brings a workflow from the base', run('git merge --no-edit origin/main')],
    ['a snapshot that touches a protected path', leave({ [WORKFLOW]: 'mine' })],
  ])('takes %s, and moves no ref', async (_, act) => {
    expect(await submit(act)).toEqual({ admitted: true, refs: '' });
  });

  test('a job fetches no history and no unchanged file for commits in a straight line', async () => {
    const settler = emptyRepository();
    await submit(change({ 'infra/db/new.tf': 'new' }), { settler });

    const objects = git(settler, 'cat-file', '--batch-all-objects', '--batch-check');
    expect(objects).toContain(revision);
    expect(objects).not.toContain(start);
    expect(objects).not.toContain(git(origin, 'rev-parse', 'main:infra/db/main.tf'));
  });

  test.each([
    ['another branch', (at) => ({ head: commitFiles(at, {}), branch: 'main' }), 'another branch'],
    ['rewritten history', run('git commit --amend -m Other'), 'does not descend'],
    ['a changed workflow', change({ [WORKFLOW]: 'mine' }), WORKFLOW],
    ['a protected path in another case', change({ '.Shipper/hooks/x': '' }), '.Shipper/hooks/x'],
    ['a deleted workflow', run(`git rm ${WORKFLOW}; git commit -m Gone`), WORKFLOW],
    ['a renamed workflow', run(`git mv ${WORKFLOW} ci.yml; git commit -m Moved`), WORKFLOW],
    [
      'a link in place of a folder',
      run('ln -s infra .shipper; git add .; git commit -m Link'),
      '.shipper',
    ],
    [
      "a merge that reverts the base's workflow",
      run('git merge -s ours --no-edit origin/main'),
      WORKFLOW,
    ],
    [
      'a snapshot that is not on the head',
      (at) => ({
        head: revision,
        snapshot: commitFiles(at, { a: '' }) && commitFiles(at, { b: '' }),
      }),
      'not on top',
    ],
  ])('refuses %s, but lets it be kept', async (_, act, reason) => {
    expect(await submit(act)).toEqual(refusal(reason, true));
  });

  test.each(['./Infra/', '**/*.tf', 'infra/d*'])('protects what %s names', async (pattern) => {
    const verdict = await submit(change({ 'infra/db/main.tf': '' }), { protectedPaths: [pattern] });

    expect(verdict).toEqual(refusal('infra/db/main.tf', true));
  });

  const brokenCommit =
    'printf "tree %s\\nparent %s\\nauthor x\\ncommitter x\\n\\nBad\\n" $(git rev-parse HEAD^{tree} HEAD) | ' +
    'git update-ref HEAD $(git hash-object -t commit --literally -w --stdin)';

  test.each([
    [
      'a secret that a later commit removes',
      run(
        `echo ${SECRET} > .env; git add .env; git commit -m Add; git rm .env; git commit -m Remove`,
      ),
      '`.env` holds a secret',
    ],
    ['a secret in a message', change({}, `Use ${SECRET}`), 'the message of commit'],
    ["a secret in a file's name", change({ [SECRET]: 'x' }), 'the name of a file'],
    ['a secret in binary data in the snapshot', leave({ dump: `\0${SECRET}` }), '`dump`'],
    ['a malformed commit', run(brokenCommit), 'damaged'],
    [
      'a head that is not there',
      (at) => commitFiles(at, {}) && { head: 'f'.repeat(40) },
      'not contain',
    ],
  ])('refuses %s, and does not let it be kept', async (_, act, reason) => {
    const verdict = await submit(act);

    expect(verdict).toEqual(refusal(reason, false));
    expect(verdict.reason).not.toContain(SECRET);
  });

  test.each([
    ['cut short', (bytes) => bytes.subarray(0, -30), 'damaged'],
    ['something else', () => 'no bundle', 'not valid'],
  ])('refuses a bundle that is %s', async (_, tamper, reason) => {
    expect(await submit(change({ feature: 'done' }), { tamper })).toEqual(refusal(reason, false));
  });
});
