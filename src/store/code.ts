import type { Code } from '../core/ports/code.js';
import { Refusal } from '../core/refusal.js';
import { GitError, type Git } from '../git/git.js';
import { readRemote } from '../git/read-remote.js';
import type { Repository } from '../git/repository.js';
import { isBaseMerge } from './base-merge.js';
import { checkCommits } from './check-commits.js';
import { finishCommits } from './finish-commits.js';
import { deleteRefs, landedRefs } from './landed-refs.js';
import { mergeBaseIn } from './merge-base-in.js';
import { storePictures } from './pictures.js';

const REMOTE_TIMEOUT_MS = 60_000;
const HEADS = 'refs/heads/';

export interface CodeOptions {
  holdsSecret: (text: string) => boolean;
}

export function gitCode(repository: Repository, { holdsSecret }: CodeOptions): Code {
  const { git, remote } = repository;

  return {
    async defaultBranch() {
      const branch = await (remote ? remoteDefault(git, remote) : localDefault(git));
      if (branch) return branch;

      throw new Refusal(
        'invalid_settings',
        'Cannot tell which branch to start from. Make sure that the repository has a commit, or ' +
          'set `defaultBaseBranch` in `.shipper/settings.json`.',
      );
    },

    async tips(branches) {
      if (branches.length === 0) return new Map();

      const refs = branches.map((branch) => HEADS + branch);
      const listing = await (remote
        ? listRemote(git, ['--heads', '--', remote, ...refs])
        : git.run(['for-each-ref', '--format=%(objectname)%09%(refname)', ...refs]));

      // Git takes the names as patterns, so it may list more than was asked for.
      const tips = new Map<string, string>();
      for (const line of listing.split('\n')) {
        const [commit = '', ref = ''] = line.split('\t');
        if (refs.includes(ref)) tips.set(ref.slice(HEADS.length), commit);
      }
      return tips;
    },

    landedRefs: (merged) => landedRefs(repository, merged),
    deleteRefs: (refs) => deleteRefs(repository, refs),

    isBaseMerge: (merge) => isBaseMerge(repository, merge),
    admit: (submission) => checkCommits(repository, submission, holdsSecret),
    mergeBaseIn: (assigned) => mergeBaseIn(repository, assigned),
    finish: (assigned, rules, newIds) => finishCommits(repository, assigned, rules, newIds),
    storePictures: (path, files) => storePictures(git, { path, files }, holdsSecret),

    async gitUser() {
      const ident = await git.ask(['-c', 'user.useConfigOnly=true', 'var', 'GIT_AUTHOR_IDENT']);
      const [, name, email] = /^(.+) <(.+)>/.exec(ident ?? '') ?? [];
      return name && email ? { name, email } : undefined;
    },
  };
}

async function remoteDefault(git: Git, remote: string): Promise<string | undefined> {
  const listing = await listRemote(git, ['--symref', '--', remote, 'HEAD']);
  return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listing)?.[1];
}

async function localDefault(git: Git): Promise<string | undefined> {
  const format = '--format=%(refname)%09%(symref)%09%(HEAD)';
  const listing = await git.run(['for-each-ref', format, HEADS, 'refs/remotes/origin/HEAD']);
  const rows = listing.split('\n').map((line) => line.split('\t'));

  const origin = rows.find(([ref]) => ref === 'refs/remotes/origin/HEAD')?.[1];
  const checkedOut = rows.find(([, , mark]) => mark === '*')?.[0];

  return [
    origin?.replace('refs/remotes/origin/', HEADS),
    `${HEADS}main`,
    `${HEADS}master`,
    checkedOut,
  ]
    .find((candidate) => candidate && rows.some(([ref]) => ref === candidate))
    ?.slice(HEADS.length);
}

async function listRemote(git: Git, args: string[]): Promise<string> {
  try {
    return await readRemote(git, ['ls-remote', ...args], REMOTE_TIMEOUT_MS);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;

    throw new Refusal(
      'store_unreachable',
      `Cannot list the remote's branches: ${error.stderr}\nNothing was changed. Try again when the remote can be reached.`,
    );
  }
}
