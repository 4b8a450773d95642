// Posts to a pull request. Each post is looked for first, so delivering it again does nothing.

import { LIMITS } from '../../core/limits.js';
import type { PostOf } from '../../core/outbox.js';
import type { Tracker } from '../../core/ports/forge.js';
import type { PullConversation, ReviewThread, Written } from '../../core/ports/snapshot.js';
import { markerOf, withMarker } from '../../text/marker.js';
import { neutraliseLine, neutraliseWithin } from '../../text/neutralise.js';
import { isShipper, type Accounts } from '../accounts.js';
import type { GitHub } from '../http/client.js';
import { tolerating, unlessGone } from '../http/failure.js';
import { query } from '../graphql/query.js';
import { readDiffLines } from './diff-lines.js';

type Review = PostOf<'review'>;
type Finding = Review['findings'][number];

const SEPARATOR = '\n\n---\n\n';
const SHORTENED = "… (shortened; the full text is in the issue's record)";

/** Room in each part of a review for those two, and for the marker. */
const PART_OVERHEAD = 150;

/** GitHub's answers to line comments that it cannot place, and to a diff that is too large. */
const LINES_REFUSED = [406, 422];

const RESOLVE = `mutation Resolve($threadId: ID!) {
  resolveReviewThread(input: { threadId: $threadId }) { thread { id } }
}`;

export function deliver(
  github: GitHub,
  tracker: Tracker,
  post: PostOf<'review' | 'thread-reply' | 'close-pull'>,
  known?: PullConversation,
): Promise<void> {
  switch (post.kind) {
    case 'review':
      return postReview(github, tracker, post, known);
    case 'thread-reply':
      return postReply(github, tracker, post);
    case 'close-pull':
      return close(github, post.pull);
  }
}

async function postReview(
  github: GitHub,
  tracker: Tracker,
  post: Review,
  known?: PullConversation,
): Promise<void> {
  const { reviews = [] } = known ?? (await tracker.conversation(post.pull)) ?? {};
  if (await findOwn(tracker, reviews, post.key)) return;

  const { pulls } = github.octokit.rest;
  const review = { ...github.repo, pull_number: post.pull, event: 'COMMENT' } as const;
  const { comments, outsideDiff } = await placeFindings(github, post);

  const body = reviewBody(post, outsideDiff);
  const request = pulls.createReview({ ...review, commit_id: post.revision, body, comments });
  if (await tolerating(LINES_REFUSED, request)) return;

  // The diff is too large, or the reviewed commit or its lines are no longer in it.
  await pulls.createReview({ ...review, body: reviewBody(post, post.findings) });
}

async function placeFindings(github: GitHub, { pull, findings }: Review) {
  const hasLines = findings.some(({ line }) => line !== undefined);
  const isInDiff = hasLines
    ? await tolerating(LINES_REFUSED, readDiffLines(github, pull))
    : undefined;

  const comments = [];
  const outsideDiff = [];

  for (const finding of findings) {
    const { id, path, line, body } = finding;

    if (path !== undefined && line !== undefined && isInDiff?.(path, line)) {
      comments.push({ path, line, side: 'RIGHT', body: withMarker(`finding.${id}`, body) });
    } else {
      outsideDiff.push(finding);
    }
  }
  return { comments, outsideDiff };
}

function reviewBody({ key, text }: Review, findings: Finding[]): string {
  const parts = [text, ...findings.map(findingText)];

  const whole = withMarker(key, parts.join(SEPARATOR));
  if (whole.length <= LIMITS.replyCharacters) return whole;

  const share = Math.floor(LIMITS.replyCharacters / parts.length) - PART_OVERHEAD;
  const shortened = parts.map((part) => neutraliseWithin(part, share, SHORTENED));
  return withMarker(key, shortened.join(SEPARATOR));
}

function findingText({ path, line, body }: Finding): string {
  if (path === undefined) return body;

  // The path is the agent's, and must not get out of its code span.
  const place = path.replace(/[`\r\n]/g, ' ') + (line === undefined ? '' : `:${line}`);
  return `\`${place}\`\n\n${body}`;
}

async function postReply(github: GitHub, tracker: Tracker, post: PostOf<'thread-reply'>) {
  const { threads = [], comments = [] } = (await tracker.conversation(post.pull)) ?? {};
  if (await findOwn(tracker, comments, post.key)) return;

  const thread = await threadOf(tracker, threads, post);
  if (thread && (await replyIn(github, tracker, thread, post))) {
    if (post.resolves && !thread.resolved) {
      await query(github, RESOLVE, { threadId: thread.nodeId });
    }
    return;
  }

  // If the thread has been deleted, the reply is still worth reading.
  const quote = post.about ? `> ${neutraliseLine(post.about)}\n\n` : '';
  await tracker.createComment(post.pull, withMarker(post.key, quote + post.text));
}

/** A person's thread is known by one of its comments, and a finding's by its marker. */
async function threadOf(accounts: Accounts, threads: ReviewThread[], post: PostOf<'thread-reply'>) {
  const inline = threads.flatMap(({ comments }) => comments);
  const id = post.thread ?? (await findOwn(accounts, inline, `finding.${post.feedback ?? ''}`))?.id;

  return threads.find(({ comments }) => comments.some((comment) => comment.id === id));
}

/** Whether the reply is in the thread now. */
async function replyIn(
  { octokit, repo }: GitHub,
  accounts: Accounts,
  { comments }: ReviewThread,
  { key, pull, text }: PostOf<'thread-reply'>,
): Promise<boolean> {
  if (await findOwn(accounts, comments, key)) return true;

  const reply = {
    ...repo,
    pull_number: pull,
    comment_id: comments[0]?.id ?? 0,
    body: withMarker(key, text),
  };
  return !!(await tolerating([404, 422], octokit.rest.pulls.createReplyForReviewComment(reply)));
}

async function close({ octokit, repo }: GitHub, number: number): Promise<void> {
  const pull = { ...repo, pull_number: number };
  const reply = await unlessGone(octokit.rest.pulls.get(pull));

  if (reply?.data.state === 'open') await octokit.rest.pulls.update({ ...pull, state: 'closed' });
}

/** The newest with this marker. Anyone can type a marker, so the author has to be Shipper too. */
async function findOwn(
  accounts: Accounts,
  posts: Written[],
  key: string,
): Promise<Written | undefined> {
  for (const post of posts.toReversed()) {
    if (markerOf(post.body) === key && (await isShipper(accounts, post.author))) return post;
  }
  return undefined;
}
