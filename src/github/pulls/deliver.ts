// Posts to a pull request. Each post is looked for first, so delivering it again does nothing.

import { LIMITS } from '../../core/limits.js';
import type { PostOf } from '../../core/outbox.js';
import type { Tracker } from '../../core/ports/forge.js';
import { markerOf, withMarker } from '../../text/marker.js';
import { neutraliseLine, neutraliseWithin } from '../../text/neutralise.js';
import { isShipper, loginOf, type Accounts, type User } from '../accounts.js';
import type { GitHub } from '../client.js';
import { tolerating, unlessGone } from '../failure.js';
import { readDiffLines } from './diff-lines.js';
import { listInlineComments, listReviews } from './reviews.js';

type Review = PostOf<'review'>;
type Finding = Review['findings'][number];

const SEPARATOR = '\n\n---\n\n';
const SHORTENED = "… (shortened; the full text is in the issue's record)";

/** Room in each part of a review for those two, and for the marker. */
const PART_OVERHEAD = 150;

export function deliver(
  github: GitHub,
  tracker: Tracker,
  post: PostOf<'review' | 'thread-reply' | 'close-pull'>,
): Promise<void> {
  switch (post.kind) {
    case 'review':
      return postReview(github, tracker, post);
    case 'thread-reply':
      return postReply(github, tracker, post);
    case 'close-pull':
      return close(github, post.pull);
  }
}

async function postReview(github: GitHub, accounts: Accounts, post: Review): Promise<void> {
  if (await findOwn(accounts, await listReviews(github, post.pull), post.key)) return;

  const { pulls } = github.octokit.rest;
  const review = { ...github.repo, pull_number: post.pull, event: 'COMMENT' } as const;
  const { comments, outsideDiff } = await placeFindings(github, post);

  const body = reviewBody(post, outsideDiff);
  const request = pulls.createReview({ ...review, commit_id: post.revision, body, comments });
  if (await tolerating([422], request)) return;

  // The branch has moved since, and the reviewed commit or its lines are no longer in the diff.
  await pulls.createReview({ ...review, body: reviewBody(post, post.findings) });
}

async function placeFindings(github: GitHub, { pull, findings }: Review) {
  const hasLines = findings.some(({ line }) => line !== undefined);
  const isInDiff = hasLines ? await readDiffLines(github, pull) : () => false;

  const comments = [];
  const outsideDiff = [];

  for (const finding of findings) {
    const { id, path, line, body } = finding;

    if (path !== undefined && line !== undefined && isInDiff(path, line)) {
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
  const body = withMarker(post.key, post.text);
  const inline = await listInlineComments(github, post.pull);
  if (await findOwn(tracker, inline, post.key)) return;

  const thread = post.thread ?? (await findOwn(tracker, inline, `finding.${post.feedback}`))?.id;
  if (thread !== undefined) {
    const reply = { ...github.repo, pull_number: post.pull, comment_id: thread, body };
    const request = github.octokit.rest.pulls.createReplyForReviewComment(reply);
    // If the thread has been deleted, the reply is still worth reading.
    if (await tolerating([404, 422], request)) return;
  }

  const comments = await tracker.comments(post.pull);
  const plain = comments.map(({ author, body }) => ({ user: { login: author }, body }));
  if (await findOwn(tracker, plain, post.key)) return;

  const quote = post.about ? `> ${neutraliseLine(post.about)}\n\n` : '';
  await tracker.createComment(post.pull, withMarker(post.key, quote + post.text));
}

async function close({ octokit, repo }: GitHub, number: number): Promise<void> {
  const pull = { ...repo, pull_number: number };
  const reply = await unlessGone(octokit.rest.pulls.get(pull));

  if (reply?.data.state === 'open') await octokit.rest.pulls.update({ ...pull, state: 'closed' });
}

/** The newest with this marker. Anyone can type a marker, so the author has to be Shipper too. */
async function findOwn<T extends { user: User; body: string }>(
  accounts: Accounts,
  posts: T[],
  key: string,
): Promise<T | undefined> {
  for (const post of posts.toReversed()) {
    if (markerOf(post.body) === key && (await isShipper(accounts, loginOf(post.user)))) return post;
  }
  return undefined;
}
