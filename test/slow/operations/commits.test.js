import { chmodSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withDiskReads } from '../../support/disk-reads.js';
import { withForgedWorker } from '../../support/forged-worker.js';
import { BRANCH, localPipeline, mirroredPipeline } from '../../support/pipeline.js';
import { git, writeFiles } from '../../support/scratch.js';

const ACTIONS = 'github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>';
const APP = { login: 'shipper[bot]' };

const mirrored = async (options) =>
  withForgedWorker(withDiskReads(await mirroredPipeline({ at: 'planned', ...options })));

function commit(workspace, files, message, ...options) {
  writeFiles(workspace, files);
  git(workspace, 'add', '--all');
  git(workspace, 'commit', '--quiet', '--cleanup=verbatim', '--message', message, ...options);
  return git(workspace, 'rev-parse', 'HEAD');
}

const log = (folder, format, range = `main..${BRANCH}`) =>
  git(folder, 'log', '--reverse', `--format=${format}`, range);

test("an agent's commits are the account's, signed off, and can neither skip CI nor close another issue", async () => {
  const settings = { commits: { signOff: true } };
  const { github, command, finish } = await mirrored({ settings, token: {} });
  await command('advance');

  const { branch } = await finish(
    {},
    {
      change(workspace) {
        commit(workspace, { a: 'a' }, 'feat: C# [skip ci]\n\nFixes #1. Also fixes #2', '--signoff');
        commit(
          workspace,
          { b: 'b' },
          'b\n\n\nskip-checks: true',
          '--author=Boss <boss@example.com>',
        );
      },
    },
  );

  expect(branch.revision).toBe(github.tip(BRANCH));
  expect(log(github.bare, '%an <%ae>%n%cn <%ce>').split('\n')).toEqual(Array(4).fill(ACTIONS));
  expect(log(github.bare, '%B')).toBe(`feat: C# (skip ci)

Fixes #1. Also fixes issue #2

Signed-off-by: ${ACTIONS}

b


skip-checks (true)

Signed-off-by: ${ACTIONS}`);
});

test("locally no number is the issue's own, and a commit that is in order keeps its id", async () => {
  const { folder, command, finish } = withForgedWorker(await localPipeline({ at: 'planned' }));
  await command('advance');

  let first;
  await finish(
    {},
    {
      change(workspace) {
        first = commit(workspace, { a: 'a' }, 'Add a, for @someone');
        commit(workspace, { b: 'b' }, 'Fixes #1');
      },
    },
  );

  expect(git(folder, 'rev-parse', `${BRANCH}^`)).toBe(first);
  expect(log(folder, '%s')).toBe('Add a, for @someone\nFixes issue #1');
});

test('uncommitted work stays on top of a commit that is reworded', async () => {
  const { folder, open } = await localPipeline();
  const base = git(folder, 'rev-parse', 'HEAD');
  const head = commit(folder, { a: 'a' }, 'Add a [no ci]');
  const snapshot = commit(folder, { b: 'b' }, 'Uncommitted work');

  const holder = { revision: base, base: { revision: base } };
  const work = await (await open()).code.finish({ holder, work: { head, snapshot } }, {});

  expect(log(folder, '%s', `${base}..${work.snapshot}`)).toBe('Add a (no ci)\nUncommitted work');
  expect(git(folder, 'rev-parse', `${work.snapshot}^`)).toBe(work.head);
  expect(git(folder, 'diff', snapshot, work.snapshot)).toBe('');
});

describe('signing', () => {
  test("a rule turns it on; every file stays exact, and people's commits keep their ids", async () => {
    const { github, command, finish, push } = await mirrored({ token: APP });
    github.protect('main', { signatures: true });
    await command('advance');
    await finish({ outcome: 'fail' }, { files: { 'first.txt': 'first\n' } });

    const theirs = push({ 'theirs.txt': 'theirs\n' });
    const base = github.commit({ branch: 'main', files: { base: 'x' }, message: 'Fixes #2' });
    await command('advance');

    let trees;
    const { branch, run } = await finish(
      {},
      {
        change(workspace) {
          writeFileSync(join(workspace, 'picture'), Buffer.from([0, 255, 13, 10, 128]));
          chmodSync(join(workspace, 'first.txt'), 0o755);
          symlinkSync('picture', join(workspace, 'link'));
          rmSync(join(workspace, 'README.md'));
          commit(workspace, {}, 'Change every kind of file');
          git(workspace, 'merge', '--quiet', '--no-edit', base);
          trees = log(workspace, '%T', `${theirs}..HEAD`);
        },
      },
    );

    expect(run.status).toBe('succeeded');
    expect(branch.revision).toBe(github.tip(BRANCH));
    expect(log(github.bare, '%T', `${theirs}..${BRANCH}`).split('\n').sort()).toEqual(
      trees.split('\n').sort(),
    );
    expect(git(github.bare, 'rev-parse', `${BRANCH}~2`, `${BRANCH}^2`)).toBe(`${theirs}\n${base}`);
    expect(log(github.bare, '%cn').split('\n')).toEqual([
      'GitHub',
      'maintainer',
      'GitHub',
      'GitHub',
    ]);
    expect(git(github.bare, 'for-each-ref', 'refs/shipper/signing')).toBe('');
  });

  test('if GitHub fails to sign, nothing lands, and the next worker starts with the work', async () => {
    const settings = { commits: { sign: true } };
    const { github, command, finish } = await mirrored({ settings, token: APP });
    await command('advance');
    github.fault({ on: 'git/create-commit', answer: 422 });

    const { run, sessions } = await finish({}, { files: { 'fix.txt': 'fixed\n' } });

    expect(run).toMatchObject({
      status: 'failed',
      message: expect.stringMatching('not be signed'),
    });
    expect(github.tip(BRANCH)).toBeUndefined();
    expect(git(github.bare, 'show', `${sessions[0].snapshot.ref}:fix.txt`)).toBe('fixed');
  });

  test('a signed copy with other files is refused', async () => {
    const { github, open, record } = await mirrored({ at: 'implemented', token: APP });
    const context = await open();
    const committer = await context.committer();
    const [base, head] = [github.tip('main'), record().branch.revision];
    git(context.checkout, 'fetch', '--quiet', 'origin');

    const tree = git(github.bare, 'rev-parse', 'main^{tree}');
    const signer = { sign: (content) => committer.sign({ ...content, tree }) };
    const holder = { nonce: 'n', revision: base, base: { revision: base } };

    await expect(context.code.finish({ holder, work: { head } }, { signer })).rejects.toThrow(
      'has other files or parents',
    );
  });

  test.each([
    ["a person's token", mirrored, 'does not sign commits for the token of maintainer'],
    ['local mode', async (each) => withForgedWorker(await localPipeline(each)), 'only GitHub can'],
  ])('%s fails before the agent starts', async (_, pipeline, cause) => {
    const { command } = await pipeline({ at: 'planned', settings: { commits: { sign: true } } });

    const { run, holder } = await command('advance');

    expect(holder).toBeUndefined();
    expect(run).toMatchObject({ status: 'failed', cause: 'invalid_settings', started: false });
    expect(run.message).toContain(cause);
  });
});
