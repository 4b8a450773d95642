// A workspace is a repository of its own that borrows objects. It has no remote, no credential and
// none of Shipper's refs, and nothing done in it reaches the user's checkout.

import { existsSync } from 'node:fs';
import { appendFile, copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Holder } from '../../core/holder.js';
import { SHIPPER } from '../../git/git.js';
import type { Job } from '../job.js';
import { Workspace } from './workspace.js';

const quoted = (value: string) => `"${value.replace(/["\\]/g, '\\$&')}"`;

const configFor = ({ name, email } = SHIPPER) => `[user]
\tname = ${quoted(name)}
\temail = ${quoted(email)}
[commit]
\tgpgSign = false
[gc]
\tauto = 0
[maintenance]
\tauto = false
`;

/** A stranger's link could lead an agent to any file of the job, such as the one with its key. */
const NO_LINKS = '[core]\n\tsymlinks = false\n';

interface Start extends Pick<Holder, 'base' | 'revision' | 'branch' | 'author'> {
  isFork?: boolean;
}

export async function createWorkspace(
  path: string,
  { repository, env }: Pick<Job, 'repository' | 'env'>,
  { base, revision, branch, author, isFork }: Start,
): Promise<Workspace> {
  const workspace = new Workspace(path, env, author);
  const { git, gitDir } = workspace;

  await mkdir(path, { recursive: true });

  // Without the work tree's path in its configuration, the repository is an ordinary one.
  const format = `--object-format=${revision.length === 64 ? 'sha256' : 'sha1'}`;
  await git.run(['init', '--quiet', '--template=', format], {
    env: { GIT_DIR: undefined, GIT_WORK_TREE: undefined },
  });

  const shallow = join(repository.gitDir, 'shallow');
  await Promise.all([
    writeFile(join(gitDir, 'objects/info/alternates'), `${join(repository.gitDir, 'objects')}\n`),
    appendFile(join(gitDir, 'config'), configFor(author) + (isFork ? NO_LINKS : '')),
    mkdir(join(gitDir, 'info'), { recursive: true }),
    mkdir(join(gitDir, 'hooks'), { recursive: true }),
    existsSync(shallow) && copyFile(shallow, join(gitDir, 'shallow')),
  ]);

  const target = branch === undefined ? ['--detach'] : ['-B', branch];
  await Promise.all([
    git.run(['update-ref', `refs/remotes/origin/${base.name}`, base.revision]),
    git.run(['checkout', '--quiet', ...target, revision, '--']),
  ]);

  return workspace;
}
