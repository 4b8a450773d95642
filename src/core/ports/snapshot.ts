// An issue or a pull request as one read of GitHub shows it. Lists are whole, and oldest first.

import type { SeenLink } from '../issues/links.js';

/** Anything that someone wrote. */
export interface Written {
  /** The id that REST and webhooks know it by. */
  id: number;
  /** A bot's login ends in `[bot]`, and a deleted account's is `ghost`. */
  author: string;
  fromBot: boolean;
  body: string;
  createdAt: string;
  updatedAt: string;
  /** Someone has minimised it, so the page does not show its text. REST does not tell. */
  hidden?: boolean;
}

export interface Comment extends Written {
  /** The number of the issue or pull request that it is on. */
  on: number;
  /** It has the reaction that `Tracker.acknowledge` gives. */
  acknowledged: boolean;
}

export interface Issue {
  number: number;
  title: string;
  body: string;
  author: string;
  open: boolean;
  isPullRequest: boolean;
  /** Of a pull request. */
  draft?: boolean;
  labels: string[];
  createdAt: string;
  updatedAt: string;
}

export interface OtherIssue {
  number: number;
  title: string;
  body: string;
  /** GitHub's reason, such as `not_planned`. */
  closedAs?: string;
}

/** The newest open issues and pull requests, and the closed issues that are most like one. */
export type Backlog = Record<'open' | 'pulls' | 'closed', OtherIssue[]>;

export interface Edit {
  editor: string;
  at: string;
  /** The text that it replaced, unless someone has deleted that from the history. */
  before?: string;
}

export interface ClosingPull {
  number: number;
  url: string;
  title: string;
  author: string;
  branch: string;
  fork: boolean;
}

export interface IssueConversation extends Issue {
  comments: Comment[];
  /** Only the latest two dozen of each. */
  edits: { title: Edit[]; body: Edit[] };
  links: SeenLink[];
  /** The latest 100 times that a label was added. */
  labellings: { id: string; label: string; login: string; at: string }[];
  /** The id of the latest event that reopened it. */
  reopening?: string;
  /** The open pull requests that would close it. */
  closingPulls: ClosingPull[];
  /** The newest pull request from the branch that was asked about. */
  pullFromBranch?: Pick<PullConversation, 'number' | 'url' | 'state'>;
  pull?: PullSnapshot;
}

/** A review that has been submitted, which is when it counts as created. */
export interface Review extends Written {
  state: 'commented' | 'approved' | 'changes_requested' | 'dismissed';
  /** The head that it was made on. */
  commit?: string;
}

export interface ThreadComment extends Written {
  /** The id of the review that it came with. A lone reply has a review of its own, with no body. */
  review?: number;
  /** The diff up to the thread's last line, as its author saw it. */
  diffHunk: string;
}

export interface ReviewThread {
  /** What GraphQL resolves it by. REST replies to its first comment's `id`. */
  nodeId: string;
  resolved: boolean;
  resolvedBy?: string;
  /** Its lines have changed since. `line` and `startLine` then say where they were. */
  outdated: boolean;
  path: string;
  /** Its last line. Absent if it is about the whole file. */
  line?: number;
  /** Its first line, if it has more than one. */
  startLine?: number;
  /** `LEFT` is the old file, and `RIGHT` the new one. */
  side: 'LEFT' | 'RIGHT';
  comments: ThreadComment[];
}

/** What a token that cannot read checks can still see of a pull request. */
export interface PullConversation {
  number: number;
  nodeId: string;
  url: string;
  state: 'open' | 'closed' | 'merged';
  title: string;
  body: string;
  author: string;
  fromBot: boolean;
  draft: boolean;
  labels: string[];
  updatedAt: string;
  head: {
    commit: string;
    branch: string;
    /** The branch is in another repository, which may have been deleted. */
    fork: boolean;
    maintainerCanModify: boolean;
  };
  /** `commit` is the branch's tip now, and is absent if the branch is gone. */
  base: { branch: string; commit?: string };
  comments: Comment[];
  reviews: Review[];
  threads: ReviewThread[];
}

/** The latest run of a check, a commit status, or a workflow run that has no job to show for it. */
export interface Check {
  name: string;
  state: 'passed' | 'skipped' | 'failed' | 'pending' | 'unapproved';
  /** GitHub's own word for it, such as `timed_out`. */
  result: string;
  /** The base branch requires it. */
  required: boolean;
  url?: string;
  summary?: string;
  /** The Actions job that has its log. */
  job?: number;
  /** The file name of the workflow that it belongs to. */
  workflow?: string;
  /** The Actions run that it belongs to. */
  run?: number;
  /** Names that run's latest attempt, if the check has failed in it. */
  attempt?: string;
  /** It has failed only by being cancelled. Its twin is another run of it on the same commit. */
  cancelled?: { twinPassed: boolean };
  /** It stands for a workflow run, and not for one job. */
  wholeRun?: boolean;
}

export type MergeMethod = 'squash' | 'merge' | 'rebase';

/** What the base branch demands, from its protection and its rulesets together. */
export interface BranchRules {
  checks: string[];
  /** The file names of the workflows that run on this pull request. */
  workflows: string[];
  /** Those whose `paths` or `branches` leave it out. */
  filteredOut: string[];
  approvals: number;
  resolvedThreads: boolean;
  signatures: boolean;
  queue: boolean;
  /** What the repository and the rules allow, in order of preference. */
  methods: MergeMethod[];
}

/** A pull request with all that its merge box shows. */
export interface PullSnapshot extends PullConversation {
  checks: Check[];
  rules: BranchRules;
  /** The commits that the head was made from. */
  parents: string[];
  /** GitHub's verdict. It is `unknown` for a moment after each push. */
  mergeState: 'mergeable' | 'conflicting' | 'behind' | 'blocked' | 'unknown';
  /** What the rules still want of reviewers. */
  reviewDecision?: 'review_required' | 'changes_requested';
  /** Present if this token's merge starts no workflow. `deployments` would otherwise follow it. */
  silentMerge?: { deployments: string[] };
  /** The base branch has itself been merged, by this pull request. */
  baseMerged?: { pull: number; into: string };
  /** It has a place in the merge queue. */
  queued: boolean;
}
