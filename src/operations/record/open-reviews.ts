// What a pull request's reviews still ask for, and that the agent has not been given yet.

import type { Said } from '../../core/inbox/entry.js';
import {
  feedbackOf,
  isPlain,
  isReviewBot,
  keyOf,
  type Message,
  messagesOn,
} from '../../core/inbox/messages.js';
import { hasHeard } from '../../core/inbox/receive.js';
import type { Tracker } from '../../core/ports/forge.js';
import type { PullConversation } from '../../core/ports/snapshot.js';
import type { IssueRecord } from '../../core/record/record.js';
import { markerOf } from '../../text/marker.js';
import { mentionsShipper } from '../../text/reply/mentions-shipper.js';
import { isSmallTalk } from '../../text/reply/small-talk.js';

interface Filter {
  reviewBots: string[];
  record: IssueRecord;
}

/** A bot's replies and plain comments are never findings, so no exchange with one can go on. */
export async function botFindings(
  tracker: Tracker,
  pull: PullConversation,
  filter: Filter,
): Promise<Said[]> {
  const isFinding = ({ id, review, inline }: Message) =>
    inline ? inline.opener === id && !inline.thread.outdated : review !== 'approved';

  const findings: Said[] = [];
  for (const message of unheardIn(pull, filter)) {
    if (!isReviewBot(message, filter.reviewBots) || !isFinding(message)) continue;

    // A bot may use a person's account, but a stranger may also hold an app's name without `[bot]`.
    if (message.fromBot || (await tracker.canWrite(message.author))) {
      findings.push({ ...feedbackOf(message), source: 'bot' });
    }
  }
  return findings;
}

/** For a contribution, whose reviews are its author's business until a command hands them over. */
export async function openReviews(
  tracker: Tracker,
  pull: PullConversation,
  filter: Filter,
): Promise<Said[]> {
  const requests: Said[] = [];

  for (const message of unheardIn(pull, filter)) {
    const { author, fromBot, body } = message;
    if (fromBot || isReviewBot(message, filter.reviewBots)) continue;

    // What names Shipper has been read as a command or a note.
    if (isSmallTalk(body) || mentionsShipper(body)) continue;
    if (await tracker.canWrite(author)) requests.push(feedbackOf(message));
  }
  return [...requests, ...(await botFindings(tracker, pull, filter))];
}

function unheardIn(pull: PullConversation, { record }: Filter): Message[] {
  return messagesOn(pull).filter((message) => {
    const { review, inline, body, hidden } = message;
    if (hidden) return false;

    const isOpen = !isPlain(message) && review !== 'dismissed' && !inline?.thread.resolved;

    return isOpen && body.trim() !== '' && !markerOf(body) && !hasHeard(record, keyOf(message));
  });
}
