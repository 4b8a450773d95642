// Reads what people have said on the issue and its pull request, and which of them can write.

import { messagesOn } from '../core/inbox/messages.js';
import type { Tracker } from '../core/ports/forge.js';
import type { IssueRecord } from '../core/record/record.js';
import { ACTIONS_LOGIN, markerOf } from '../text/marker.js';
import { visibleText } from '../text/page/visible.js';
import type { Background } from '../text/prompt/briefing.js';
import { conversationOf } from '../text/prompt/conversation.js';
import { isPleasantry } from '../text/reply/small-talk.js';

/** Each may cost a request. Beyond the latest speakers, words are shown as anyone's. */
const SPEAKERS_CHECKED = 30;

export async function readConversation(
  tracker: Tracker,
  record: IssueRecord,
): Promise<Pick<Background, 'comments' | 'description' | 'labels'>> {
  const number = record.pullRequest?.number;
  const [issue, pull] = await Promise.all([
    number === record.id ? undefined : tracker.issueConversation(record.id),
    number === undefined ? undefined : tracker.conversation(number),
  ]);
  const messages = [...(issue?.comments ?? []), ...(pull ? messagesOn(pull) : [])].filter(
    ({ hidden }) => !hidden,
  );

  // Those whom the record knows are checked first, so that a crowd cannot hide them.
  const known = record.inbox.map(({ author }) => author);
  const speakers = messages
    .filter(({ fromBot, body }) => !fromBot && !markerOf(body) && !isPleasantry(body))
    .filter(({ body }) => !/^\s*\/shipper\b.*\s*$/i.test(body))
    .map(({ author }) => author)
    .reverse();
  const inTurn = [...speakers.filter((each) => known.includes(each)), ...speakers];

  // Of a crowd, it is the last few who are also asked about one by one.
  const checked = [...new Set(inTurn)].slice(0, SPEAKERS_CHECKED).reverse();
  const maintainers = await tracker.writersAmong(checked);

  const own = [ACTIONS_LOGIN, ...record.projection.authors];
  return {
    comments: conversationOf(messages, record, { maintainers, own }),
    labels: issue?.labels,
    // A contribution's is its record's body, which holds back an edit that nobody has agreed to.
    description: pull && !record.contribution ? visibleText(pull.body) : undefined,
  };
}
