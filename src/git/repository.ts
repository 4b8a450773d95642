import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Git } from './git.js';

/** The git repository that Shipper works through: the user's clone, or a scratch one on Actions. */
export interface Repository {
  git: Git;
  /** Its common git directory, as an absolute path. */
  gitDir: string;
  /** The name or URL of the remote that holds the truth. Absent in local mode. */
  remote?: string;
  /** It lasts for one job and nothing else uses it, so it may be left without history or files. */
  disposable?: boolean;
  /** How often to try again if the remote refuses the credential. */
  refusalRetries?: number;
}

export function isShallow({ gitDir }: Repository): boolean {
  return existsSync(join(gitDir, 'shallow'));
}

/** What Shipper keeps in a clone beside its refs: local workers' outcomes and logs. */
export function shipperFolder(gitDir: string): string {
  return join(gitDir, 'shipper');
}
