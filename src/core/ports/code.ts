import type { IssueRecord } from '../record/record.js';
import type { Author, Holder } from '../runs/holder.js';
import type { Work } from '../runs/outcome.js';
import type { Committer } from './committer.js';

export interface RefTip {
  ref: string;
  commit: string;
}

export interface Submission {
  holder: Holder;
  work: Work;
  /** The path of the bundle with the new commits. */
  bundle?: string;
  protectedPaths: string[];
  /** Where the holder began, if this work is on top of commits that an earlier step of it made. */
  origin?: string;
}

/** Work, and the assignment that it was done under. */
export type Assigned = Pick<Submission, 'holder' | 'work'>;

export type Verdict =
  | { admitted: true }
  /** `keepable`: the commits are here and hold no secret, so they may go to a ref of their own. */
  | { admitted: false; reason: string; keepable: boolean };

export interface CommitRules {
  /** Replaces whomever the commits name. */
  author?: Author;
  signOff: boolean;
  /** Present if they must be signed. */
  signer?: Committer;
  /** The one issue that a message may close. */
  ownIssue?: number;
}

export interface BaseMerge {
  commit: string;
  /** The head that it follows, and the tip of the base. */
  into: string;
  base: string;
}

/** The repository's code, as claim and settle need it. */
export interface Code {
  defaultBranch(): Promise<string>;
  /** The commit of each of these branches that exists. */
  tips(branches: string[]): Promise<Map<string, string>>;
  /** Whether the commit only merges the base in, with the very tree that git itself would make. */
  isBaseMerge(merge: BaseMerge): Promise<boolean>;
  /** Takes a worker's commits in, moves no ref, and says whether they may go on the branch. */
  admit(submission: Submission): Promise<Verdict>;
  /** Admitted work with the base's tip merged in, if that is news to it and merges cleanly. */
  mergeBaseIn(assigned: Assigned): Promise<Assigned | undefined>;
  /**
   * Admitted work with the same files, in commits that follow the rules. It moves no branch.
   * `newIds` gets the new id of each commit that was made again.
   */
  finish(assigned: Assigned, rules: CommitRules, newIds?: Map<string, string>): Promise<Work>;
  /** Makes a commit of these pictures, from an outcome's file of them. It moves no ref. */
  storePictures(path: string, files: string[]): Promise<string | undefined>;
  /** The branches and kept refs of these merged issues that hold nothing but what has landed. */
  landedRefs(merged: IssueRecord[]): Promise<RefTip[]>;
  /** Deletes each that is still at its commit. It then throws if any is left. */
  deleteRefs(refs: RefTip[]): Promise<void>;
  /** Whom git's own configuration commits as. */
  gitUser(): Promise<Author | undefined>;
}
