import type { IssueRecord } from '../record.js';
import type { SpokenAt } from '../spoken-at.js';
import { post, type Moment } from '../transition.js';

const QUOTE_CHARACTERS = 200;

/** Replies to a person where they spoke. A thread notifies its people without a mention. */
export function replyAt(
  record: IssueRecord,
  { author, spokenAt = {} }: { author?: string; spokenAt?: SpokenAt },
  text: string,
  moment: Moment,
): void {
  const { pull, thread } = spokenAt;

  if (!pull || !thread) {
    return post(record, moment, { kind: 'comment', text, mention: author, pull });
  }

  // Some of Shipper's replies are written to follow a mention.
  const sentence = text.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
  post(record, moment, { kind: 'thread-reply', pull, thread, text: sentence });
}

/** The start of someone's words on one line, for a reply that does not stand right below them. */
export function opening(text: string, characters = QUOTE_CHARACTERS): string {
  const words = text.trim().replace(/\s+/g, ' ');
  return words.length > characters ? `${words.slice(0, characters)}…` : words;
}
