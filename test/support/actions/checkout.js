import { execa } from 'execa';

/**
 * What actions/checkout leaves with these inputs: one commit with no history, tags, submodules or
 * credential, and Git LFS files as pointers. It reads the stand-in's disk, and so makes no request.
 */
export async function checkOut(github, commit, folder, inputs = {}) {
  const { 'sparse-checkout': sparse, 'persist-credentials': persists = 'false', ...rest } = inputs;
  if (persists !== 'false' || Object.keys(rest).length > 0) {
    throw new Error(`This stand-in for actions/checkout cannot do ${JSON.stringify(inputs)}.`);
  }

  const git = (...args) => execa('git', args, { cwd: folder, env: { GIT_LFS_SKIP_SMUDGE: '1' } });
  const tracking = `refs/remotes/origin/${github.defaultBranch}`;

  await git('init', '--quiet', '--template=');
  await git('remote', 'add', 'origin', github.gitUrl.replace(/\.git$/, ''));
  await git(
    ...['fetch', '--quiet', '--no-auto-gc', '--no-tags', '--depth=1'],
    ...[github.bare, `+${commit}:${tracking}`],
  );
  if (sparse) await git('sparse-checkout', 'set', ...sparse.trim().split('\n'));
  await git('checkout', '--quiet', '--force', '-B', github.defaultBranch, tracking);
}
