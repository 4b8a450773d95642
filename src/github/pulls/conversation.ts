// The part of a pull request's query that needs no permission for checks.

import type { PullConversation, Review, ReviewThread } from '../../core/ports/snapshot.js';
import type { GitHub } from '../http/client.js';
import {
  allOf,
  inNode,
  inRepository,
  query,
  select,
  type List,
  type Page,
} from '../graphql/query.js';
import {
  ACTOR,
  authorOf,
  COMMENTS,
  commentOf,
  LABELS,
  WRITTEN,
  writtenOf,
  type Actor,
  type CommentNode,
  type WrittenNode,
} from '../graphql/written.js';

export const PULL_STATES = { OPEN: 'open', CLOSED: 'closed', MERGED: 'merged' } as const;

const REVIEW_STATES = {
  COMMENTED: 'commented',
  APPROVED: 'approved',
  CHANGES_REQUESTED: 'changes_requested',
  DISMISSED: 'dismissed',
} as const;

interface ReviewNode extends WrittenNode {
  state: keyof typeof REVIEW_STATES | 'PENDING';
  submittedAt: string | null;
  commit: { oid: string } | null;
}

interface ThreadCommentNode extends WrittenNode {
  state: 'PENDING' | 'SUBMITTED';
  diffHunk: string;
  pullRequestReview: { fullDatabaseId: string } | null;
}

interface ThreadNode {
  id: string;
  isResolved: boolean;
  /** A bot is a `User` here, under the name that REST has for it. */
  resolvedBy: { login: string } | null;
  isOutdated: boolean;
  path: string;
  subjectType: 'LINE' | 'FILE';
  line: number | null;
  startLine: number | null;
  originalLine: number | null;
  originalStartLine: number | null;
  diffSide: ReviewThread['side'];
  comments: Page<ThreadCommentNode>;
}

export interface ConversationNode {
  id: string;
  number: number;
  url: string;
  state: keyof typeof PULL_STATES;
  title: string;
  body: string;
  author: Actor;
  isDraft: boolean;
  updatedAt: string;
  headRefOid: string;
  headRefName: string;
  isCrossRepository: boolean;
  maintainerCanModify: boolean;
  baseRefName: string;
  baseRef: { target: { oid: string } } | null;
  labels: Page<{ name: string }> | null;
  comments: Page<CommentNode>;
  reviews: Page<ReviewNode> | null;
  reviewThreads: Page<ThreadNode>;
}

const REVIEWS: List = { field: 'reviews', items: `${WRITTEN} state submittedAt commit { oid }` };

const THREAD_COMMENTS: List = {
  field: 'comments',
  items: `${WRITTEN} state diffHunk pullRequestReview { fullDatabaseId }`,
};

const THREADS: List = {
  field: 'reviewThreads',
  items: `id isResolved resolvedBy { login } isOutdated path subjectType diffSide
    line startLine originalLine originalStartLine ${select(THREAD_COMMENTS)}`,
};

export const CONVERSATION = `
  id number url state title body author ${ACTOR} isDraft updatedAt
  headRefOid headRefName isCrossRepository maintainerCanModify
  baseRefName baseRef { target { oid } }
  ${[LABELS, COMMENTS, REVIEWS, THREADS].map((list) => select(list)).join('\n')}`;

export async function readConversation(github: GitHub, number: number) {
  const { repository } = await query<{ repository: { pullRequest: ConversationNode | null } }>(
    github,
    `query Conversation { ${inRepository(github, `pullRequest(number: ${number}) { ${CONVERSATION} }`)} }`,
  );
  return repository.pullRequest ? conversationOf(github, repository.pullRequest) : undefined;
}

export async function conversationOf(
  github: GitHub,
  pull: ConversationNode,
): Promise<PullConversation> {
  const { number, url, title, body, updatedAt, maintainerCanModify } = pull;
  const path = inNode('PullRequest', pull.id);

  const labels = await allOf(github, path, LABELS, pull.labels);
  const comments = await allOf(github, path, COMMENTS, pull.comments);
  const reviews = await allOf(github, path, REVIEWS, pull.reviews);

  const threads: ReviewThread[] = [];
  for (const thread of await allOf(github, path, THREADS, pull.reviewThreads)) {
    threads.push(await threadOf(github, thread));
  }

  return {
    number,
    nodeId: pull.id,
    url,
    state: PULL_STATES[pull.state],
    title,
    body,
    ...authorOf(pull),
    draft: pull.isDraft,
    labels: labels.map(({ name }) => name),
    updatedAt,
    head: {
      commit: pull.headRefOid,
      branch: pull.headRefName,
      fork: pull.isCrossRepository,
      maintainerCanModify,
    },
    base: { branch: pull.baseRefName, commit: pull.baseRef?.target.oid },
    comments: comments.map((comment) => commentOf(github, comment, number)),
    reviews: reviews.flatMap(submitted),
    threads: threads.filter((thread) => thread.comments.length > 0),
  };
}

/** A personal token is also shown the review that its owner is still writing. */
function submitted(review: ReviewNode): Review[] {
  if (review.state === 'PENDING') return [];

  const createdAt = review.submittedAt ?? review.createdAt;
  const state = REVIEW_STATES[review.state];
  return [{ ...writtenOf(review), createdAt, state, commit: review.commit?.oid }];
}

async function threadOf(github: GitHub, thread: ThreadNode): Promise<ReviewThread> {
  const path = inNode('PullRequestReviewThread', thread.id);
  const comments = await allOf(github, path, THREAD_COMMENTS, thread.comments);

  return {
    nodeId: thread.id,
    resolved: thread.isResolved,
    resolvedBy: thread.resolvedBy?.login,
    outdated: thread.isOutdated,
    path: thread.path,
    ...linesOf(thread),
    side: thread.diffSide,
    comments: comments
      .filter(({ state }) => state === 'SUBMITTED')
      .map((comment) => ({
        ...writtenOf(comment),
        review: Number(comment.pullRequestReview?.fullDatabaseId) || undefined,
        diffHunk: comment.diffHunk,
      })),
  };
}

function linesOf(thread: ThreadNode): Pick<ReviewThread, 'line' | 'startLine'> {
  if (thread.subjectType === 'FILE') return {};

  const [start, line] =
    thread.line === null
      ? [thread.originalStartLine, thread.originalLine]
      : [thread.startLine, thread.line];
  return { line: line ?? undefined, startLine: start === line ? undefined : (start ?? undefined) };
}
