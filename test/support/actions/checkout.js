import { execa } from 'execa';

/** One script, because each process that Jest starts costs more than these commands do. */
const SCRIPT = `
  git init --quiet --template=
  git remote add origin "$ORIGIN"
  git fetch --quiet --no-auto-gc --no-tags --depth=1 "$BARE" "+$COMMIT:refs/remotes/origin/$BRANCH"
  [ $# = 0 ] || git sparse-checkout set "$@"
  git checkout --quiet --force -B "$BRANCH" "refs/remotes/origin/$BRANCH"
`;

/**
 * What actions/checkout leaves with these inputs: one commit with no history, tags, submodules or
 * credential, and Git LFS files as pointers. It reads the stand-in's disk, and so makes no request.
 */
export async function checkOut(github, commit, folder, inputs = {}) {
  const { 'sparse-checkout': sparse, 'persist-credentials': persists = 'false', ...rest } = inputs;
  if (persists !== 'false' || Object.keys(rest).length > 0) {
    throw new Error(`This stand-in for actions/checkout cannot do ${JSON.stringify(inputs)}.`);
  }

  const env = {
    GIT_LFS_SKIP_SMUDGE: '1',
    ORIGIN: github.gitUrl.replace(/\.git$/, ''),
    BARE: github.bare,
    BRANCH: github.defaultBranch,
    COMMIT: commit,
  };
  const folders = sparse ? sparse.trim().split('\n') : [];

  await execa('sh', ['-ec', SCRIPT, 'checkout', ...folders], { cwd: folder, env });
}
