import type { Author } from '../runs/holder.js';

export interface CommitContent {
  tree: string;
  parents: string[];
  message: string;
}

/** The account that Shipper's token acts as on GitHub, as a maker of commits. */
export interface Committer {
  /** Whom to commit as, and whether a rule on the base or the branch requires signatures. */
  identify(branches: {
    base: string;
    head: string;
  }): Promise<{ author: Author; mustSign: boolean }>;
  /** Whether GitHub signs for this token. It is tried on top of `commit`, and no ref moves. */
  canSign(commit: string): Promise<boolean>;
  /** Has GitHub make and sign a commit of a tree that it has, and returns the id. */
  sign(content: CommitContent): Promise<string>;
}
