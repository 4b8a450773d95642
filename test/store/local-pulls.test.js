import { join } from 'node:path';
import { Git } from '../../src/git/git.js';
import { localPulls } from '../../src/store/local-pulls.js';
import {
  commitFiles,
  git,
  scratchFolder,
  scratchRepository,
  writeFiles,
} from '../support/scratch.js';

function proposed() {
  const folder = scratchRepository();
  git(folder, 'switch', '--quiet', '--create', 'work');
  commitFiles(folder, { 'one.txt': 'one\n' });
  const revision = commitFiles(folder, { 'two.txt': 'two\n' });
  git(folder, 'switch', '--quiet', 'main');

  const pulls = localPulls({ git: new Git(folder) });
  const record = { id: 1, branch: { name: 'work', base: 'main', revision }, checks: [] };

  return {
    folder,
    revision,
    observe: (fields) => pulls.observe({ ...record, ...fields }),
    merge: (method) => pulls.merge(record, { revision, method, title: 'Add two files' }),
    count: (...flags) => Number(git(folder, 'rev-list', '--count', ...flags, 'main')),
  };
}

describe('a merge', () => {
  test.each([
    { method: 'merge', baseMoved: false, commits: 4, merges: 1 },
    { method: 'squash', baseMoved: true, commits: 3, merges: 0 },
    { method: 'rebase', baseMoved: false, commits: 3, merges: 0 },
    { method: 'rebase', baseMoved: true, commits: 3, merges: 0 },
  ])('by $method is made once (the base moved: $baseMoved)', async (row) => {
    const { folder, revision, merge, count, observe } = proposed();
    if (row.baseMoved) commitFiles(folder, { 'other.txt': 'other\n' });

    await merge(row.method);
    await merge(row.method);

    expect([count(), count('--merges')]).toEqual([row.commits, row.merges]);
    expect(git(folder, 'status', '--porcelain')).toBe('');
    expect(await observe()).toEqual({ state: 'merged', head: revision });
  });

  test('leaves another branch checked out, with its changes', async () => {
    const { folder, merge } = proposed();
    git(folder, 'switch', '--quiet', '--create', 'elsewhere');
    writeFiles(folder, { 'one.txt': 'mine\n' });

    await merge();

    expect(git(folder, 'show', 'main:two.txt')).toBe('two');
    expect(git(folder, 'status', '--porcelain', '--branch')).toBe('## elsewhere\n?? one.txt');
  });

  test('updates the linked working tree that has the base', async () => {
    const { folder, merge } = proposed();
    const linked = join(scratchFolder(), 'linked');
    git(folder, 'switch', '--quiet', '--detach');
    git(folder, 'worktree', 'add', linked, 'main');

    await merge();

    expect(git(linked, 'ls-files')).toContain('two.txt');
    expect(git(linked, 'status', '--porcelain')).toBe('');
  });

  test('does not overwrite an ignored file', async () => {
    const { folder, merge, count } = proposed();
    writeFiles(folder, { '.git/info/exclude': 'one.txt\n', 'one.txt': 'mine\n' });

    await expect(merge()).rejects.toThrow('Your working tree is untouched');
    expect(count()).toBe(1);
  });

  test('is refused once the branch has moved', async () => {
    const { folder, merge } = proposed();
    git(folder, 'branch', '--force', 'work', 'work~');

    await expect(merge()).rejects.toThrow('moved since its review');
  });
});

test('a conflict is feedback, and is not merged', async () => {
  const { folder, observe, merge } = proposed();
  commitFiles(folder, { 'one.txt': 'uno\n' });

  expect((await observe()).conflict.report).toContain('in one.txt');
  await expect(merge()).rejects.toThrow('conflicts with the base in one.txt');
});

test('a deleted branch is closed, unless a person squashed it first', async () => {
  const { folder, revision, observe } = proposed();
  git(folder, 'branch', '--delete', '--force', 'work');
  expect(await observe()).toEqual({ state: 'closed' });

  git(folder, 'merge', '--squash', revision);
  commitFiles(folder, {});
  expect(await observe()).toEqual({ state: 'merged' });
});

test('a base that is gone is named, and is never green', async () => {
  const { folder, observe } = proposed();
  git(folder, 'branch', '--move', 'main', 'trunk');

  expect((await observe()).ci).toEqual({
    state: 'pending',
    detail: expect.stringContaining('`main` is gone'),
  });
});
