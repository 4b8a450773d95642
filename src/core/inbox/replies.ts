// Replying to people where they spoke, and closing the entries that a fix has replied to.

import { postOnPull } from '../pulls/facts.js';
import { faultsToFix, noteFaultsTried } from '../pulls/faults.js';
import type { IssueRecord } from '../record/record.js';
import { type Moment, post } from '../record/transition.js';
import type { Holder } from '../runs/holder.js';
import { type Reply, replyTo, type Report } from '../runs/report.js';
import { type Feedback, type InboxEntry, isFromPerson, type SpokenAt } from './entry.js';
import { entriesForTurn, openEntries } from './inbox.js';

const QUOTE_CHARACTERS = 200;
const DECISION_CHARACTERS = 500;

/** All that a fix is given if it is claimed at this version. */
export function feedbackFor(record: IssueRecord, claimedAt: number): Feedback[] {
  return [...faultsToFix(record), ...entriesForTurn(record, claimedAt)];
}

/** An entry without a reply stays open. Returns false if there were some, and none has one. */
export function applyReplies(
  record: IssueRecord,
  holder: Holder,
  report: Report,
  moment: Moment,
): boolean {
  const { message, outcome } = report;
  const hasCommitted = holder.revision !== record.branch?.revision;
  const given = entriesForTurn(record, holder.version);

  const replied = given.flatMap((entry) => {
    const reply = replyTo(entry.id, report);
    return reply ? [{ entry, reply }] : [];
  });

  for (const { entry } of replied) entry.state = 'done';
  for (const { entry, reply } of replied) {
    const text = reply.body.trim() || (mayGoUnanswered(entry) ? '' : message.trim());
    closeEntry(record, entry, { ...reply, body: text }, hasCommitted, moment);
  }

  for (const fault of faultsToFix(record, holder.revision)) {
    const text = (replyTo(fault.id, report)?.body ?? message).trim();
    const about = fault.source === 'ci' ? 'CI failed.' : 'The branch conflicts with its base.';
    if (text) postOnPull(record, moment, { kind: 'thread-reply', feedback: fault.id, about, text });
  }

  // No reason removes a fault, so after a `reject` it is still to be tried.
  if (outcome === 'accept') noteFaultsTried(record, holder);
  if (replied.some(({ entry }) => entry.source === 'finding')) record.used.reviewRounds += 1;

  return given.length === 0 || replied.length > 0;
}

/** Only a remark that was not addressed to Shipper can do without a reply. */
function mayGoUnanswered({ source, thread, addressed }: InboxEntry): boolean {
  return !addressed && (source === 'comment' || (source === 'review' && thread !== undefined));
}

function closeEntry(
  record: IssueRecord,
  entry: InboxEntry,
  { body: text, resolved }: Reply,
  hasCommitted: boolean,
  moment: Moment,
): void {
  const { id, source, author, body, thread, pull, comment } = entry;

  delete entry.hunk;
  if (!text) return;
  entry.reply = text;

  if (source === 'note' && !pull) {
    // Below a comment, the mention says whom it answers.
    return replyAt(record, entry, comment ? text : `> ${opening(body)}\n\n${text}`, moment);
  }

  const isDone = resolved ?? hasCommitted;
  if (isFromPerson(entry) && hasCommitted && isDone) noteRequest(record, entry, text, moment);

  // Whether a finding is fixed is for the next review to say.
  const isContinued = !!thread && openEntries(record).some((later) => later.thread === thread);
  const resolves = isDone && !isContinued && source !== 'finding';

  const about = `${author ?? 'The review'}: ${opening(body)}`;
  const reply = { kind: 'thread-reply' as const, feedback: id, thread, about, text, resolves };
  if (pull) post(record, moment, { ...reply, pull });
  else postOnPull(record, moment, reply);

  if (comment) entry.quotedIn = record.outbox.at(-1)?.key;
}

/** As a decision, a request reaches every later step, and a person can retract it. */
function noteRequest(record: IssueRecord, entry: InboxEntry, reply: string, { now }: Moment) {
  const { id, author = '', path, body, reason } = entry;

  record.noted.push({
    question: `What did ${author} ask for in ${path ?? 'the pull request'}?`,
    answer: `${opening(body, DECISION_CHARACTERS)} (The reply: ${opening(reply)})`,
    by: author,
    reason,
    at: now,
    onlyHere: true,
    entry: id,
  });
}

/** Replies to a person where they spoke. A thread notifies its people without a mention. */
export function replyAt(
  record: IssueRecord,
  { author, pull, thread }: SpokenAt & { author?: string },
  text: string,
  moment: Moment,
): void {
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
