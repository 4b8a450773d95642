import { Git } from '../../src/git/git.js';
import { undoMerge } from '../../src/worker/revert/undo-merge.js';
import { commitFiles, git, scratchRepository } from '../support/scratch.js';

const METHODS = {
  merge: (folder, branch) => git(folder, 'merge', '--quiet', '--no-ff', '-m', 'Merge', branch),
  squash(folder, branch) {
    git(folder, 'merge', '--quiet', '--squash', branch);
    git(folder, 'commit', '--quiet', '-m', `Squash ${branch}`);
  },
  rebase: (folder, branch) => git(folder, 'cherry-pick', `main..${branch}`),
};

/** A branch of two commits, beside a base that has moved. */
function branched() {
  const folder = scratchRepository({ 'list.txt': 'one\n' });
  const forkedAt = git(folder, 'rev-parse', 'HEAD');

  git(folder, 'switch', '--quiet', '--create', 'change');
  commitFiles(folder, { 'list.txt': 'one\ntwo\n' });
  const head = commitFiles(folder, { 'new.txt': 'new\n' });
  git(folder, 'switch', '--quiet', 'main');

  async function undo(merge = { head }) {
    const undone = await undoMerge(new Git(folder), merge, git(folder, 'rev-parse', 'main'));
    if (!undone.tree) return undone;

    const changed = git(folder, 'diff', '--name-status', 'main', undone.tree).split('\n');
    return { changed, conflicts: undone.conflicts };
  }
  return { folder, head, forkedAt, undo };
}

const ONLY_THE_CHANGE = { changed: ['M\tlist.txt', 'D\tnew.txt'], conflicts: [] };

describe.each(Object.keys(METHODS))('after a %s', (method) => {
  function merged() {
    const repository = branched();
    commitFiles(repository.folder, { 'before.txt': 'before\n' });
    METHODS[method](repository.folder, 'change');
    return repository;
  }

  test('the whole change goes, and nothing else', async () => {
    const { folder, undo } = merged();
    commitFiles(folder, { 'after.txt': 'after\n' });

    expect(await undo()).toEqual(ONLY_THE_CHANGE);
  });

  test('later work on the same lines is a conflict', async () => {
    const { folder, undo } = merged();
    commitFiles(folder, { 'list.txt': 'one\ntwo, and three\n' });

    expect((await undo()).conflicts).toEqual(['list.txt']);
  });

  test('nothing is left to undo once a person has done it', async () => {
    const { folder, undo } = merged();
    git(folder, 'rm', '--quiet', 'new.txt');
    commitFiles(folder, { 'list.txt': 'one\n' });

    expect(await undo()).toBe('nothing');
  });
});

test.each(['merge', 'squash'])(
  'a stacked change goes without the one below it (%s)',
  async (how) => {
    const { folder, undo } = branched();
    git(folder, 'switch', '--quiet', '--create', 'upper', 'change');
    const head = commitFiles(folder, { 'upper.txt': 'upper\n' });
    git(folder, 'switch', '--quiet', 'main');
    METHODS[how](folder, 'change');
    METHODS[how](folder, 'upper');

    expect(await undo({ head })).toEqual({ changed: ['D\tupper.txt'], conflicts: [] });
  },
);

test('a fast-forward is undone only if it is known where the branch began', async () => {
  const { folder, head, forkedAt, undo } = branched();
  git(folder, 'merge', '--quiet', '--ff-only', 'change');

  expect(await undo({ head, forkedAt })).toEqual(ONLY_THE_CHANGE);
  expect(await undo({ head })).toBe('unknown');
});

test('a base that never had the change is left alone', async () => {
  const { folder, undo } = branched();
  commitFiles(folder, { 'other.txt': 'other\n' });

  expect(await undo()).toBe('unknown');
});
