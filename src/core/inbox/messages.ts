// A pull request's comments, reviews and review threads as one list.

import type { Comment, PullConversation, Review, ReviewThread } from '../ports/snapshot.js';
import type { Said, SpokenAt } from './entry.js';

/** Without `review` and `inline`, it is a plain comment. */
export interface Message extends Comment {
  /** The verdict of the review that this is the body of, or that it came with. */
  review?: Review['state'];
  inline?: { thread: ReviewThread; opener: number; hunk: string };
}

/** Oldest first. A review with no body is only its inline comments, unless it is a bare objection. */
export function messagesOn(pull: PullConversation): Message[] {
  const shared = { on: pull.number, acknowledged: false };

  const withInline = new Set(
    pull.threads.flatMap(({ comments }) => comments.map(({ review }) => review)),
  );

  const reviews = pull.reviews
    .filter(
      ({ id, body, state }) =>
        body.trim() || (state === 'changes_requested' && !withInline.has(id)),
    )
    .map(({ state, ...review }) => ({ ...review, ...shared, review: state }));

  const inline = pull.threads.flatMap((thread) =>
    thread.comments.map(({ diffHunk: hunk, review: reviewId, ...comment }) => {
      const review = pull.reviews.find(({ id }) => id === reviewId);
      const opener = thread.comments[0]?.id ?? comment.id;

      // A comment that was drafted earlier is said when its review is submitted.
      const createdAt =
        review && review.createdAt > comment.createdAt ? review.createdAt : comment.createdAt;
      return {
        ...comment,
        ...shared,
        createdAt,
        review: review?.state,
        inline: { thread, opener, hunk },
      };
    }),
  );

  return inOrder([...reviews, ...inline, ...pull.comments]);
}

/**
 * GitHub keeps whole seconds, and only plain comments share one series of ids. Within a second, a
 * request for changes goes last and other reviews first, so that neither `merge` nor a turn wins by luck.
 */
export function inOrder<Each extends Message>(messages: Each[]): Each[] {
  function rank(message: Message): number {
    if (isPlain(message)) return message.id;
    return message.review === 'changes_requested' ? Number.MAX_SAFE_INTEGER : 0;
  }

  return messages.toSorted(
    (a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt) || rank(a) - rank(b),
  );
}

export function isPlain({ review, inline }: Message): boolean {
  return !review && !inline;
}

/** What the record knows it by. */
export function keyOf({ id, review, inline }: Message): string {
  if (inline) return `comment-${id}`;
  return review ? `review-${id}` : String(id);
}

export function spokenAtOf(message: Message, pull: number | undefined): SpokenAt {
  const comment = keyOf(message);
  return message.on === pull ? { pull, thread: message.inline?.opener, comment } : { comment };
}

/** With all that its author could see and select. */
export function feedbackOf(message: Message): Said {
  const { id, author, body, inline, on } = message;
  const said = { author, body, ...spokenAtOf(message, on) };
  if (isPlain(message)) return { id: `remark-${id}`, source: 'comment', ...said };

  const feedback: Said = { id: keyOf(message), source: 'review', ...said };
  if (!inline) return feedback;

  const { path, line, startLine, side, outdated } = inline.thread;
  return {
    ...feedback,
    path,
    line,
    startLine,
    side: side === 'LEFT' ? 'old' : 'new',
    hunk: inline.hunk,
    ...(outdated && { outdated }),
  };
}

/** The settings may leave out `[bot]`. With it, they do not name a person who has the same login. */
export function isReviewBot({ author }: Message, reviewBots: string[]): boolean {
  const login = author.toLowerCase();

  return reviewBots
    .map((name) => name.toLowerCase().replace(/^@/, ''))
    .some((name) => login === name || login === `${name}[bot]`);
}
