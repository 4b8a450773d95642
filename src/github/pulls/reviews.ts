// Turns people's reviews into feedback.

import type { Feedback } from '../../core/pull-request.js';
import { markerOf } from '../../text/marker.js';
import { isBot, isShipper, loginOf, type Accounts } from '../accounts.js';
import { FULL_PAGE, type GitHub } from '../client.js';

type InlineComment = Awaited<ReturnType<typeof listInlineComments>>[number];

const SUBMITTED_STATES = ['COMMENTED', 'CHANGES_REQUESTED', 'APPROVED'];
const EARLIER_COMMENTS = 4;
const QUOTE_CHARACTERS = 2000;

export function listReviews({ octokit, repo }: GitHub, pull: number) {
  const query = { ...repo, ...FULL_PAGE, pull_number: pull };
  return octokit.paginate(octokit.rest.pulls.listReviews, query);
}

export function listInlineComments({ octokit, repo }: GitHub, pull: number) {
  const query = { ...repo, ...FULL_PAGE, pull_number: pull };
  return octokit.paginate(octokit.rest.pulls.listReviewComments, query);
}

export async function reviewFeedback(
  github: GitHub,
  accounts: Accounts,
  pull: number,
): Promise<Feedback[]> {
  const reviews = (await listReviews(github, pull)).filter(
    ({ state, user, body }) => SUBMITTED_STATES.includes(state) && !isBot(user) && !markerOf(body),
  );
  if (reviews.length === 0) return [];

  const comments = await listInlineComments(github, pull);
  const feedback: Feedback[] = [];

  for (const { id, state, user, body } of reviews) {
    const author = loginOf(user);
    const inline = comments.filter((it) => it.pull_request_review_id === id && !markerOf(it.body));

    const asksNothing = inline.length === 0 && (state === 'APPROVED' || !body.trim());
    if (asksNothing || !(await accounts.canWrite(author))) continue;

    if (body.trim()) feedback.push({ id: `review-${id}`, source: 'review', author, body });

    for (const comment of inline) {
      feedback.push({
        id: `comment-${comment.id}`,
        source: 'review',
        author,
        body: comment.body + (await earlierInThread(accounts, comment, comments)),
        path: comment.path,
        line: comment.line ?? comment.original_line,
        thread: threadOf(comment),
      });
    }
  }
  return feedback;
}

function threadOf(comment: InlineComment): number {
  return comment.in_reply_to_id ?? comment.id;
}

/** A reply such as "do it anyway" means nothing without what it answers. */
async function earlierInThread(accounts: Accounts, reply: InlineComment, all: InlineComment[]) {
  const earlier = all.filter((it) => threadOf(it) === threadOf(reply) && it.id < reply.id);
  const quotes: string[] = [];

  for (const { user, body } of earlier.slice(-EARLIER_COMMENTS)) {
    const author = loginOf(user);
    const isOwn = markerOf(body) !== undefined && (await isShipper(accounts, author));
    if (!isOwn && (isBot(user) || !(await accounts.canWrite(author)))) continue;

    const words = isOwn ? `Shipper: ${body.replace(/^.*\n/, '')}` : `${author}: ${body}`;
    quotes.push(words.slice(0, QUOTE_CHARACTERS).replace(/^/gm, '> '));
  }
  return quotes.length > 0 ? `\n\nEarlier in this thread:\n\n${quotes.join('\n\n')}` : '';
}
