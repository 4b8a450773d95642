// A workspace is a repository of its own that borrows objects. It has no remote, no credential and
// none of Shipper's refs, and nothing done in it reaches the user's checkout.

import { existsSync } from 'node:fs';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Holder } from '../../core/runs/holder.js';
import type { Tag } from '../../git/whole-history.js';
import { isSandboxed } from '../../settings/sandbox.js';
import type { Job } from '../job.js';
import { configure } from './config.js';
import { incomplete } from './incomplete.js';
import { lendObjects } from './lend-objects.js';
import { Workspace } from './workspace.js';

const WITHOUT_LFS = ['-c', 'filter.lfs.process=', '-c', 'filter.lfs.required=false'];
const CHECK_CLONE = 'Check that the disk has room, and that `git fsck` passes in the clone.';

/** A stranger's link could lead an agent to any file of the job, such as the one with its key. */
const NO_LINKS = ['config', 'core.symlinks', 'false'];

interface Start extends Pick<Holder, 'base' | 'revision' | 'branch' | 'author'> {
  isFork?: boolean;
  /** A commit of earlier work, which is to be put back. */
  snapshot?: string;
}

/** Its submodules are empty, and its Git LFS files are pointers, until `populate` has run. */
export async function createWorkspace(
  path: string,
  job: Pick<Job, 'repository' | 'env' | 'settings'> & { scratchDir?: string },
  start: Start,
  tags: Tag[],
): Promise<Workspace> {
  const { repository, env, settings, scratchDir = dirname(path) } = job;
  const { base, revision, branch, author, isFork, snapshot = [] } = start;
  const workspace = new Workspace(path, env, start);
  const { git, gitDir } = workspace;

  await mkdir(path, { recursive: true });

  // Without the work tree's path in its configuration, the repository is an ordinary one.
  const format = `--object-format=${revision.length === 64 ? 'sha256' : 'sha1'}`;
  await git.run(['init', '--quiet', '--template=', format], {
    env: { GIT_DIR: undefined, GIT_WORK_TREE: undefined },
  });

  // A person's clone also has their stash and their other branches.
  const tips = [revision, base.revision, snapshot, tags.map(({ id }) => id)].flat();
  const objects =
    isSandboxed(settings) && !repository.disposable
      ? await lendObjects(repository, tips, join(scratchDir, 'objects'))
      : join(repository.gitDir, 'objects');

  const shallow = join(repository.gitDir, 'shallow');
  await Promise.all([
    writeFile(join(gitDir, 'objects/info/alternates'), `${objects}\n`),
    configure(gitDir, settings.lfs && !isFork, author),
    mkdir(join(gitDir, 'info'), { recursive: true }),
    mkdir(join(gitDir, 'hooks'), { recursive: true }),
    mkdir(join(gitDir, 'refs/remotes/origin'), { recursive: true }),
    existsSync(shallow) && copyFile(shallow, join(gitDir, 'shallow')),
  ]);

  if (isFork) await git.run(NO_LINKS);

  const upstream = `refs/remotes/origin/${base.name}`;
  const refs = [
    `create ${upstream} ${base.revision}\n`,
    `create refs/heads/${base.name} ${base.revision}\n`,
    ...tags.map(({ name, id }) => `create refs/tags/${name} ${id}\n`),
  ];
  await writeFile(join(gitDir, 'refs/remotes/origin/HEAD'), `ref: ${upstream}\n`);
  await git.run(['update-ref', '--stdin'], { input: refs.join('') });

  // Git ends well even if it could not write a file, which would then count as deleted.
  const target = branch === undefined ? ['--detach'] : ['-B', branch];
  const checkout = ['checkout', '--quiet', '--force', ...target, revision, '--'];
  const { ok, stderr } = await git.attempt([...WITHOUT_LFS, ...checkout]);
  if (!ok || /^error: /m.test(stderr)) {
    throw incomplete('its files could not be checked out', stderr, CHECK_CLONE);
  }

  return workspace;
}
