import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { withForgedWorker } from '../support/forged-worker.js';
import { BRANCH, localPipeline } from '../support/pipeline.js';
import { commitFiles, git } from '../support/scratch.js';

const KEY = 'a-model-key-of-some-length';
const FILES = { 'fix.txt': 'fixed\n' };

/** A worker holds implement, on a branch that already has a commit. */
async function implementing() {
  const options = { settings: { protectedPaths: ['docs'] }, env: { ANTHROPIC_API_KEY: KEY } };
  const bench = withForgedWorker(await localPipeline({ at: 'planned', ...options }));

  await bench.command('advance');
  await bench.finish({ outcome: 'fail' }, { files: { 'first.txt': 'first\n' } });
  await bench.command('advance');

  return { ...bench, branches: () => git(bench.folder, 'for-each-ref', 'refs/heads') };
}

const REFUSED = {
  'another branch': {
    change(workspace) {
      git(workspace, 'checkout', '--quiet', '-B', 'main');
      commitFiles(workspace, FILES);
    },
    reason: 'on another branch',
    isKept: true,
  },
  'rewritten history': {
    change: (workspace) => git(workspace, 'commit', '--amend', '--message', 'Reworded'),
    reason: 'History was rewritten',
    isKept: true,
  },
  'a protected path': {
    files: { 'docs/guide.md': 'New\n', '.shipper/settings.json': {} },
    reason: 'protected paths: `.shipper/settings.json`, `docs/guide.md`',
    isKept: true,
  },
  'a secret in an earlier commit': {
    change(workspace) {
      commitFiles(workspace, { 'key.txt': KEY });
      commitFiles(workspace, { 'key.txt': 'removed' });
    },
    reason: 'secret',
  },
  'a path that escapes the outcome': {
    files: FILES,
    tamper(folder) {
      rmSync(join(folder, 'work.bundle'));
      symlinkSync(import.meta.url, join(folder, 'work.bundle'));
    },
    reason: 'work.bundle is a link',
  },
  'an oversized report': {
    files: FILES,
    report: { findings: Array.from({ length: 60 }, () => ({ body: 'x'.repeat(20_000) })) },
    reason: 'larger than the limit of 1 MB',
  },
  "another run's nonce": { files: FILES, nonce: '0123456789ab', reason: 'another run' },
  "another issue's number": { files: FILES, issue: 2, reason: 'another run' },
  "another session's id": { files: FILES, session: 'sess-other', reason: 'another run' },
};

describe('settle', () => {
  let bench;
  beforeAll(async () => (bench = await implementing()));

  test.each(Object.keys(REFUSED))('refuses %s, and changes no branch', async (name) => {
    const { report, reason, isKept = false, ...outcome } = REFUSED[name];
    const before = bench.branches();
    await bench.command('advance');

    const { stage, holder, run } = await bench.finish(report, outcome);

    expect(bench.branches()).toBe(before);
    expect({ stage, holder }).toEqual({ stage: 'planned', holder: undefined });
    expect(run).toMatchObject({ status: 'failed', cause: 'outcome_refused' });
    expect(run.message).toContain(reason);
    expect(run.kept !== undefined).toBe(isKept);
  });
});

test('a step that only reads cannot bring commits', async () => {
  const { command, finish, folder } = withForgedWorker(await localPipeline());
  await command('groom');

  const { run, branch } = await finish({}, { files: FILES });

  expect(run.message).toContain('This step only reads');
  expect(branch).toBeUndefined();
  expect(git(folder, 'branch', '--format=%(refname:short)')).toBe('main');
});

test("a person's commit during a run stays, and the run goes on from it", async () => {
  const { folder, finish, record } = await implementing();
  const { id } = record().run;

  git(folder, 'switch', '--quiet', BRANCH);
  const theirs = commitFiles(folder, { 'theirs.txt': 'theirs\n' });
  git(folder, 'switch', '--quiet', 'main');

  const { run, holder, sessions } = await finish({}, { files: FILES });

  expect(git(folder, 'rev-parse', BRANCH)).toBe(theirs);
  expect({ run: run.id, from: holder.revision }).toEqual({ run: id, from: theirs });
  expect(git(folder, 'show', `${sessions[0].snapshot.ref}:fix.txt`)).toBe('fixed');
});

test('a branch that is checked out is not moved under its working tree', async () => {
  const { folder, finish } = await implementing();
  git(folder, 'switch', '--quiet', BRANCH);

  const { run } = await finish({}, { files: FILES });

  expect(run.message).toContain('switch to another branch');
  expect(git(folder, 'show', `${run.kept.ref}:fix.txt`)).toBe('fixed');
  expect(git(folder, 'status', '--porcelain')).toBe('');
});
