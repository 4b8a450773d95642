// What one message does to the record, and what Shipper says back.

import { feedbackOf, isPlain, type Message, spokenAtOf } from '../../core/inbox/messages.js';
import { receiveFeedback } from '../../core/inbox/receive.js';
import { replyAt } from '../../core/inbox/replies.js';
import { noteObjection } from '../../core/pulls/requests.js';
import { applyFacts } from '../../core/questions/reporter.js';
import type { Handling } from '../../core/record/cursor.js';
import type { IssueRecord } from '../../core/record/record.js';
import { type Moment, post } from '../../core/record/transition.js';
import { Refusal } from '../../core/refusal.js';
import type { CommandFacts } from '../../core/runs/force-stop.js';
import { whyWordsWait } from '../../text/note.js';
import { applyReading } from '../record/apply-reply.js';
import { type Pushes, unlessOvertaken } from './later-push.js';
import type { Meaning } from './meaning.js';
import { unreadState } from './seen-comments.js';

interface Heard {
  message: Message;
  meaning: Meaning;
  facts: CommandFacts;
  pushes: Pushes;
}

export function applyMessage(record: IssueRecord, heard: Heard, moment: Moment): Handling {
  const { message, meaning, facts, pushes } = heard;
  const { author, review } = message;
  const reading = unlessOvertaken(record, meaning.reading, message.updatedAt, pushes);

  if (meaning.isFeedback) {
    if (review === 'changes_requested') noteObjection(record, author, moment);
    receiveFeedback(record, { ...feedbackOf(message), addressed: meaning.isAttempt }, moment);
  }
  if (reading.outcome === 'ignored') {
    if (meaning.isFeedback) acknowledgeFeedback(record, message, moment);
    return meaning.isFeedback || unreadState(record, message) === 'edited' ? 'accepted' : 'passed';
  }

  const by = { name: author, origin: 'comment' as const };
  const spokenAt = spokenAtOf(message, record.pullRequest?.number);
  const results = applyReading(record, { reading, by, facts, spokenAt }, moment);
  const taken = results.some((result) => !(result instanceof Refusal));

  const replies = results.flatMap((result) => {
    if (result instanceof Refusal) return [result.message];
    return result.needsComment ? [result.text] : [];
  });
  if (replies.length > 0) replyTo(record, message, [...new Set(replies)].join('\n\n'), moment);
  else react(record, message, moment);

  if (reading.outcome === 'command') return 'done';
  return taken ? 'accepted' : 'passed';
}

/** Someone without write access can only give the facts that they were asked for. */
export function hearOutsider(
  record: IssueRecord,
  { message, meaning }: Heard,
  moment: Moment,
): Handling {
  const { fromReporter, isAttempt, reading } = meaning;

  if (fromReporter) {
    const { pull, comment } = spokenAtOf(message, record.pullRequest?.number);
    applyFacts(record, { ...fromReporter, author: message.author, pull, comment }, moment);
    react(record, message, moment);
  }
  if (fromReporter ? reading.outcome === 'command' : isAttempt) {
    refuseOutsider(record, message, moment);
  }
  return 'done';
}

/** Each person is told once, so that an outsider cannot make Shipper fill the thread. */
function refuseOutsider(record: IssueRecord, message: Message, moment: Moment): void {
  const { toldOutsiders } = record.cursor;
  if (toldOutsiders.includes(message.author)) return;

  toldOutsiders.push(message.author);
  replyTo(
    record,
    message,
    'only people with write access to this repository can command or answer Shipper, so nothing ' +
      'was done. A maintainer can point the agent to your comment.',
    moment,
  );
}

/** If no turn can start yet, that is said once for all the comments of a review. */
function acknowledgeFeedback(record: IssueRecord, message: Message, moment: Moment): void {
  const text = whyWordsWait(record);
  if (!text) return react(record, message, moment);

  const isSaid = record.outbox.some(
    (each) => each.kind === 'comment' && each.text === text && each.at === moment.now,
  );
  if (!isSaid) replyTo(record, { ...message, inline: undefined }, text, moment);
}

function react(record: IssueRecord, message: Message, moment: Moment): void {
  if (isPlain(message)) post(record, moment, { kind: 'reaction', comment: message.id });
}

/** It goes by the message and not by the record, whose pull request may have just been closed. */
function replyTo(record: IssueRecord, message: Message, text: string, moment: Moment): void {
  const pull = message.on === record.id && !message.inline ? undefined : message.on;
  replyAt(record, { author: message.author, ...spokenAtOf(message, pull) }, text, moment);
}
