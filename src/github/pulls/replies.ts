// Answers review threads. The replies go out as one review, so that each reviewer is notified once.
// Each is looked for first, so delivering them again does nothing.

import type { Tracker } from '../../core/ports/forge.js';
import type { PullConversation, ReviewThread } from '../../core/ports/snapshot.js';
import type { PostOf } from '../../core/projection/outbox.js';
import { markerOf, withMarker } from '../../text/marker.js';
import { neutraliseLine } from '../../text/neutralise.js';
import { findOwn } from '../accounts.js';
import { inNode, query, quote } from '../graphql/query.js';
import type { GitHub } from '../http/client.js';
import { tolerating } from '../http/failure.js';

type Post = PostOf<'thread-reply'>;

interface Reply {
  post: Post;
  thread: ReviewThread;
}

/** GitHub gives a request ten seconds, and makes its changes one after another. */
const CHANGES_PER_REQUEST = 20;

const REVIEW_KEY = 'replies';

const START = `mutation StartReview($pull: ID!, $body: String!) {
  addPullRequestReview(input: { pullRequestId: $pull, body: $body }) { pullRequestReview { id } }
}`;

const SUBMIT = `mutation SubmitReview($review: ID!) {
  submitPullRequestReview(input: { pullRequestReviewId: $review, event: COMMENT }) { clientMutationId }
}`;

const DISCARD = `mutation DiscardReview($review: ID!) {
  deletePullRequestReview(input: { pullRequestReviewId: $review }) { clientMutationId }
}`;

/**
 * The posts are for one pull request, which is read anew because a finding may just have opened its
 * thread. One with no text only resolves.
 */
export async function postReplies(github: GitHub, tracker: Tracker, posts: Post[]): Promise<void> {
  const pull = posts[0] && (await tracker.conversation(posts[0].pull));
  if (!pull) return;

  const [sent, unsent, threadless]: [Reply[], Reply[], Post[]] = [[], [], []];

  for (const post of posts) {
    if (await findOwn(tracker, pull.comments, post.key)) continue;

    const thread = await threadOf(tracker, pull.threads, post);
    const isDone = post.text === '' || (await findOwn(tracker, thread?.comments ?? [], post.key));

    if (thread) (isDone ? sent : unsent).push({ post, thread });
    else if (!isDone) threadless.push(post);
  }

  if (unsent.length > 0 && (await sendAsReview(github, pull, unsent))) sent.push(...unsent);
  else threadless.push(...unsent.map(({ post }) => post));

  await resolve(github, sent);

  // If the thread has been deleted, the reply is still worth reading.
  for (const { key, about, text } of threadless) {
    const quoted = about ? `> ${neutraliseLine(about)}\n\n` : '';
    await tracker.createComment(pull.number, withMarker(key, quoted + text));
  }
}

/** A person's thread is known by one of its comments, and a finding's by its marker. */
async function threadOf(tracker: Tracker, threads: ReviewThread[], post: Post) {
  const inline = threads.flatMap(({ comments }) => comments);
  const id = post.thread ?? (await findOwn(tracker, inline, `finding.${post.feedback ?? ''}`))?.id;

  return threads.find(({ comments }) => comments.some((comment) => comment.id === id));
}

/** False if no review can be started. Nobody sees the replies until all of them are there. */
async function sendAsReview(github: GitHub, pull: PullConversation, replies: Reply[]) {
  const count = replies.length === 1 ? 'one comment' : `${replies.length} comments`;
  const review = await startReview(github, pull, withMarker(REVIEW_KEY, `Replied to ${count}.`));
  if (!review) return false;

  for (const batch of inBatches(replies)) {
    const parameters = batch.map((_, index) => `$body${index}: String!`);
    const bodies = batch.map(({ post }, index) => [
      `body${index}`,
      withMarker(post.key, post.text),
    ]);
    const fields = batch.map(
      ({ thread }, index) => `reply${index}: addPullRequestReviewThreadReply(input: {
        pullRequestReviewId: ${quote(review)}
        pullRequestReviewThreadId: ${quote(thread.nodeId)}
        body: $body${index}
      }) { clientMutationId }`,
    );

    // Not through `query`, which would send it again after a lost reply.
    const text = `mutation Reply(${parameters.join(', ')}) { ${fields.join('\n')} }`;
    await github.octokit.graphql(text, Object.fromEntries(bodies) as Record<string, string>);
  }

  await github.octokit.graphql(SUBMIT, { review });
  return true;
}

/**
 * An account can have one unfinished review. One that a crash left is discarded, but with a personal
 * token it may be its owner's, whose words are not Shipper's to publish or to delete.
 */
async function startReview(github: GitHub, { nodeId }: PullConversation, body: string) {
  type Started = { addPullRequestReview: { pullRequestReview: { id: string } } };
  const start = async () => {
    const reply = await tolerating([422], query<Started>(github, START, { pull: nodeId, body }));
    return reply?.addPullRequestReview.pullRequestReview.id;
  };

  const started = await start();
  if (started) return started;

  const pending = 'reviews(first: 1, states: [PENDING]) { nodes { id body } }';
  const { node } = await query<{ node: { reviews: { nodes: { id: string; body: string }[] } } }>(
    github,
    `query Unfinished { ${inNode('PullRequest', nodeId)(pending)} }`,
  );
  const [unfinished] = node.reviews.nodes;
  if (!unfinished || markerOf(unfinished.body) !== REVIEW_KEY) return undefined;

  await github.octokit.graphql(DISCARD, { review: unfinished.id });
  return start();
}

async function resolve(github: GitHub, replies: Reply[]): Promise<void> {
  const due = replies.filter(({ post, thread }) => post.resolves && !thread.resolved);

  for (const batch of inBatches([...new Set(due.map(({ thread }) => thread.nodeId))])) {
    const fields = batch.map(
      (id, index) =>
        `thread${index}: resolveReviewThread(input: { threadId: ${quote(id)} }) { clientMutationId }`,
    );
    await query(github, `mutation Resolve { ${fields.join('\n')} }`);
  }
}

function* inBatches<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += CHANGES_PER_REQUEST) {
    yield items.slice(start, start + CHANGES_PER_REQUEST);
  }
}
