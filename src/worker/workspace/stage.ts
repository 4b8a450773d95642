// `git add --all`, less what it would take for a change though the agent made none.

import { GitError, type Git, type GitOptions } from '../../git/git.js';
import { GITLINK, pathOf, rawDiff, stageSide, type Change } from '../../git/raw-diff.js';
import { declaredSubmodules, inSubmodule, POPULATED_REF } from './submodules.js';

export interface LeftOut {
  /** Repositories that the agent made inside the workspace. */
  repositories: string[];
  /** What git said of files that it could not read. */
  errors: string[];
}

/** `starts` are the commits that the work began from. */
export async function stageEverything(
  git: Git,
  starts: string[],
  options: GitOptions,
): Promise<LeftOut> {
  const differing = await rawDiff(git, ['diff-files', '--diff-filter=M'], options);
  const [files, submodules] = await Promise.all([
    untouchedFiles(git, differing),
    untouchedSubmodules(git, differing),
  ]);

  // Status 1 is a file that git cannot take; the rest still counts.
  const add = ['add', '--all', '--ignore-errors'];
  const added = await git.attempt(add, options);
  if (!added.ok && added.exitCode !== 1) throw new GitError(add, added);

  const strays = await strayRepositories(git, starts, options);
  await stageSide(git, [...files, ...submodules, ...strays], 'from', options);

  // A name that ends in a slash is a repository without a commit.
  const errors = added.ok ? [] : (added.stderr.match(/(?<=^error: )(?!.*\/').*/gm) ?? []);
  return { repositories: strays.map(pathOf), errors };
}

/** Git would convert a file that was committed before its rule for line endings, or for LFS. */
export async function untouchedFiles(git: Git, changes: Change[]): Promise<Change[]> {
  const files = changes.filter(
    ({ from, to, name }) =>
      from.mode === to.mode && from.mode.startsWith('100') && !/^"|[\r\n]/.test(name),
  );
  if (files.length === 0) return [];

  const input = Buffer.from(files.map(({ name }) => `${name}\n`).join(''), 'latin1');
  const { stdout } = await git.attempt(['hash-object', '--no-filters', '--stdin-paths'], { input });

  const ids = stdout.toString().split('\n');
  return files.filter(({ from }, index) => from.id === ids[index]);
}

/** A merge moves a submodule's pointer and not its folder, so adding the folder would undo that. */
async function untouchedSubmodules(git: Git, changes: Change[]): Promise<Change[]> {
  const untouched: Change[] = [];

  for (const change of changes.filter(({ from }) => from.mode === GITLINK)) {
    const commits = await inSubmodule(git, pathOf(change), ['rev-parse', 'HEAD', POPULATED_REF]);
    const [now, atFirst] = commits?.split('\n') ?? [];
    if (now === atFirst) untouched.push(change);
  }
  return untouched;
}

/** New pointers to repositories that are no submodules, even if the agent has committed them. */
async function strayRepositories(git: Git, starts: string[], options: GitOptions) {
  const newSince = async (commit: string) =>
    (await rawDiff(git, ['diff-index', '--cached', commit, '--'], options)).filter(
      ({ from, to }) => to.mode === GITLINK && from.mode !== GITLINK,
    );

  const [start = 'HEAD', ...others] = starts;
  let strays = await newSince(start);
  if (strays.length === 0) return [];

  for (const other of others) {
    const names = (await newSince(other)).map(({ name }) => name);
    strays = strays.filter(({ name }) => names.includes(name));
  }

  const declared = await declaredSubmodules(git);
  return strays.filter((change) => !declared.has(pathOf(change)));
}
