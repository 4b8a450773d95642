import type { Link, SeenLink } from '../issues/links.js';
import type { Closing, PostOf } from '../projection/outbox.js';
import type { CommitFacts } from '../pulls/commit.js';
import type { PullSource } from '../pulls/contribution.js';
import type { Ci, Wait } from '../pulls/pull-request.js';
import type { Branch, IssueRecord } from '../record/record.js';
import type { Pages } from './pages.js';
import type {
  Backlog,
  Check,
  Comment,
  Issue,
  IssueConversation,
  MergeMethod,
  PullConversation,
  PullSnapshot,
} from './snapshot.js';

export type { Comment, Issue };

export interface IssueEdit {
  /** New texts for comments on the issue or on its pull request. */
  comments: { id: number; body: string }[];
  add: string[];
  remove: string[];
  /** Another issue's new body, which goes along if that takes no request of its own. */
  beside?: { number: number; body: string; onWritten(): void };
}

/** GitHub's issues. Local mode has none. Lists are oldest first. */
export interface Tracker {
  issue(number: number): Promise<Issue | undefined>;
  /**
   * One request, like the next two, unless a list is very long. `number` may be a pull request's.
   * The same request reads `pull`, unless the token may not see its checks.
   */
  issueConversation(
    number: number,
    pull?: number,
    branch?: string,
  ): Promise<IssueConversation | undefined>;
  /** This needs no permission to read checks or statuses, which the work job lacks. */
  conversation(number: number): Promise<PullConversation | undefined>;
  pull(number: number): Promise<PullSnapshot | undefined>;
  pages: Pages;
  createIssue(title: string, body: string): Promise<Issue>;
  closeIssue(number: number, closing?: Closing): Promise<void>;
  updateIssue(number: number, body: string): Promise<void>;
  /** False too if it is gone. For the dashboard, the last `issueConversation` has asked already. */
  isOpen(number: number): Promise<boolean>;
  reopenIssue(number: number): Promise<void>;
  /** Up to 100 of the newest open issues, without pull requests. */
  openIssues(): Promise<Issue[]>;
  backlog(title: string): Promise<Backlog>;
  /** Issues and pull requests, and then their comments, that changed after this time. */
  issuesSince(time: string): Promise<Issue[]>;
  commentsSince(time: string): Promise<Comment[]>;

  /** The links of those of these issues that are open. */
  linksOf(numbers: number[]): Promise<Map<number, SeenLink[]>>;
  /** False if GitHub refuses, as for a pull request, a cycle, or on a server without such links. */
  link(number: number, link: Link): Promise<boolean>;
  removeBlocker(number: number, blocker: number): Promise<void>;

  comments(number: number): Promise<Comment[]>;
  /** Never sent twice by a retry: after a lost reply the caller has to look before it repeats. */
  createComment(number: number, body: string): Promise<Comment>;
  updateComment(id: number, body: string): Promise<void>;
  deleteComment(id: number): Promise<void>;
  acknowledge(commentId: number): Promise<void>;
  /** For a comment that a read no longer shows. `inline` is one in a review thread. */
  isDeleted(comment: { id: number; inline: boolean }): Promise<boolean>;

  /** Returns all the labels that the issue then has. */
  addLabels(number: number, labels: string[]): Promise<string[]>;
  removeLabel(number: number, label: string): Promise<void>;
  /** Mostly one request. Returns all the labels that the issue then has, if GitHub has said. */
  edit(number: number, edit: IssueEdit): Promise<string[] | undefined>;
  /** Does nothing if the repository has a label of that name. */
  createLabel(label: { name: string; color: string; description: string }): Promise<void>;

  canWrite(login: string): Promise<boolean>;
  /** Those of them who can write, at a cost that a crowd does not add to. */
  writersAmong(logins: string[]): Promise<string[]>;
  /** The login that this token posts as. */
  self(): Promise<string>;
  /** Whether the repository variable SHIPPER_PAUSED is `true`. False if the token may not read it. */
  isPaused(): Promise<boolean>;
  /** GitHub's own clock, as its latest reply showed it. This makes no request. */
  time(): Promise<string | undefined>;
}

export type Observation =
  | { state: 'merged'; head?: string }
  | { state: 'closed' }
  | {
      state: 'open';
      head: string;
      ci: Ci;
      /** The branch that it merges into. */
      base?: string;
      /** Only if the record does not have it yet, because its logs cost requests. */
      ciFailure?: CommitFacts['ciFailure'];
      conflict?: CommitFacts['conflict'];
      /** Local mode has none of the rest. */
      silentMerge?: PullSnapshot['silentMerge'];
      /** The ids of Shipper's findings whose threads a maintainer has resolved. */
      declined?: string[];
      allChecks?: Ci;
      obstacles?: Wait[];
      snapshot?: PullSnapshot;
      /** The head follows the record's, and adds nothing but the base's own commits. */
      onlyMergesBase?: boolean;
    };

export interface Proposal {
  branch: Branch;
  title: string;
  draft?: boolean;
  /** Gets the repository's pull request template, if it has one. */
  body(template: string | undefined): string;
}

export interface PullText {
  title: string;
  body: string;
}

export interface MergeOrder {
  /** Nothing is merged if the head is any other commit. */
  revision: string;
  method?: MergeMethod;
  /** The pull request as it was read a moment ago. */
  snapshot?: PullSnapshot;
  /** For local mode. On GitHub the subject is the pull request's title. */
  title: string;
}

export interface BrokenBase {
  pull: number;
  /** The commit that the merge made. */
  commit: string;
  failed: Check[];
  /** The end of the first one's log. */
  log?: string;
}

/** What is refused for good, such as a merge method that is not allowed, is thrown as a `Refusal`. */
export interface PullRequests {
  /** Opens the branch's pull request. One that is open already is `found`, and left as it is. */
  open(proposal: Proposal): Promise<{ number?: number; url?: string; found?: boolean }>;
  /** Changes the text of an open pull request, starting from what it is at this moment. */
  edit(number: number, change: (text: PullText) => PullText): Promise<void>;
  /** `known` is a read from a moment ago, which spares another. */
  observe(record: IssueRecord, known?: PullSnapshot): Promise<Observation>;
  /** Succeeds too if that commit has already been merged. Returns a wait if it is not merged yet. */
  merge(record: IssueRecord, order: MergeOrder): Promise<Wait | undefined>;
  sourceOf(number: number): Promise<PullSource | undefined>;
  /** When the branch was last moved to this commit, and by whom, as far as GitHub knows. */
  pushOf(branch: string, commit: string): Promise<{ at?: string; by?: string }>;
  changeBase(number: number, base: string): Promise<void>;
  /** Runs the failed jobs of those attempts that are still the latest. It may throw a `Refusal`. */
  rerunCi(pull: number, attempts: string[]): Promise<void>;
  /** Those of these merged pull requests after which CI on the base has gone from green to red. */
  brokenBases(pulls: number[]): Promise<BrokenBase[]>;
  /** Replies to one pull request, as one review. Those that are there already are left out. */
  reply(posts: PostOf<'thread-reply'>[], known?: PullConversation): Promise<void>;
  /** Those that an open pull request starts from or leads to. Deleting one would close that. */
  branchesInUse(branches: string[]): Promise<string[]>;
  /** Whether this branch has a rule against pushes. */
  isProtected(branch: string): Promise<boolean>;
  /** Does nothing if the post is already there. Its texts are safe to post as they are. */
  deliver(
    post: PostOf<'review' | 'close-pull' | 'hand-over' | 'leave-queue'>,
    known?: PullConversation,
  ): Promise<void>;
}

/** Each does nothing in a repository that lacks the workflow. */
export interface HourlySweep {
  turnOn(): Promise<void>;
  /** Only if the daily sweep is active. Says whether it did. */
  turnOff(): Promise<boolean>;
}

/** GitHub, or in local mode what stands for it. */
export interface Forge {
  tracker?: Tracker;
  pulls: PullRequests;
  hourlySweep?: HourlySweep;
  /** When a rate limit that is nearly used up is renewed, as the latest replies showed it. */
  nearLimitUntil?: () => string | undefined;
}
