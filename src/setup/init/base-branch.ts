import { Refusal } from '../../core/refusal.js';
import type { Repository } from '../../git/repository.js';
import { gitCode } from '../../store/code.js';

/** Undefined unless this clone shows it for certain. Shipper then asks the remote when it runs. */
export async function detectBaseBranch(repository: Repository, earlier: unknown): Promise<unknown> {
  const { git, remote } = repository;

  // Asked again, the answer could follow whichever branch is checked out.
  if (!remote) return earlier ?? localDefaultBranch(repository);

  const prefix = `refs/remotes/${remote}/`;
  const listing = await git.run(['for-each-ref', '--format=%(refname) %(symref)', prefix]);
  const rows = listing.split('\n').map((line) => line.split(' '));

  const head = rows.find(([ref]) => ref === `${prefix}HEAD`)?.[1];
  const only = rows.length === 1 ? rows[0]?.[0] : undefined;
  return (head ?? only)?.slice(prefix.length) || earlier;
}

async function localDefaultBranch(repository: Repository): Promise<string | undefined> {
  try {
    return await gitCode(repository, { holdsSecret: () => false }).defaultBranch();
  } catch (error) {
    // There is none yet, as in a repository without a commit.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
