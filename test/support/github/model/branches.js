import { found } from '../errors.js';
import { markVerified } from './commits.js';
import { branchesMoved, branchRef, FORKS } from './pulls.js';

export const NO_COMMIT = '0'.repeat(40);

/** A person's push. No rule stands in its way. */
export function commitOnBranch(repository, options) {
  const { bare, defaultBranch } = repository;
  const { branch = defaultBranch, fork, ref = branchRef(branch, fork) } = options;
  const { files = {}, message = 'Change files', by: author = 'maintainer' } = options;

  const from = bare.tip(ref);
  const parent = options.from
    ? found(bare.tip(options.from))
    : (from ?? bare.branch(defaultBranch));
  const to = bare.commitFiles(ref, parent, { files, message, author });
  if (ref.startsWith(FORKS)) {
    repository.forksPushedAt.set(ref.split('/')[2], repository.site.timestamp());
  }
  if (options.signed) markVerified(repository, to);

  branchesMoved(repository, [{ ref, from: from ?? NO_COMMIT, to }], author);
  return to;
}
