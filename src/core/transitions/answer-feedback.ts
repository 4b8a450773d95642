// Each piece of feedback that a worker was given gets one reply, where it was made.

import type { Holder } from '../holder.js';
import type { Feedback, PullRequest } from '../pull-request.js';
import type { IssueRecord } from '../record.js';
import type { Report } from '../report.js';
import { post, type Moment } from '../transition.js';
import { opening, replyAt } from './reply-at.js';

const DECISION_CHARACTERS = 500;

/** Returns the feedback that is now dealt with. What came after the claim is the next run's. */
export function answerFeedback(
  record: IssueRecord,
  { pull, holder }: { pull: PullRequest; holder: Holder },
  { message, replies = [] }: Report,
  moment: Moment,
): Feedback[] {
  const handled = pull.feedback.filter(({ version }) => version <= holder.version);
  pull.feedback = pull.feedback.filter((feedback) => !handled.includes(feedback));

  for (const feedback of handled) {
    const { id, source, thread } = feedback;
    const reply = replies.find((each) => each.id === id);

    // Only a remark that was not addressed to Shipper can do without a reply.
    const isRemark = source === 'comment' || (source === 'review' && thread !== undefined);
    const mayBeSilent = reply !== undefined && isRemark && !feedback.addressed;
    const text = reply?.body.trim() || (mayBeSilent ? '' : message.trim());
    const isChanged = holder.revision !== pull.head && !/^no change\b/i.test(text);
    if (!text) continue;

    if (source === 'note') {
      answerNote(record, feedback, text, moment);
      continue;
    }
    if (isChanged && (source === 'review' || source === 'comment')) {
      noteRequest(record, feedback, text, moment);
    }
    if (!pull.number) continue;

    const isContinued = !!thread && pull.feedback.some((later) => later.thread === thread);
    post(record, moment, {
      kind: 'thread-reply',
      pull: pull.number,
      feedback: id,
      thread,
      about: subjectOf(feedback),
      text,
      resolves: !isContinued && (reply?.resolved ?? isChanged),
    });
  }
  return handled;
}

function answerNote(record: IssueRecord, { author, body }: Feedback, text: string, moment: Moment) {
  const note = record.notes.findLast((each) => each.text === body);
  if (note) note.reply = text;

  replyAt(record, { author }, `> ${opening(body)}\n\n${text}`, moment);
}

/** As a decision, a request reaches every later step, and a person can retract it. */
function noteRequest(record: IssueRecord, feedback: Feedback, reply: string, { now }: Moment) {
  const { author = '', path, body } = feedback;

  record.noted.push({
    question: `What did ${author} ask for in ${path ?? 'the pull request'}?`,
    answer: `${opening(body, DECISION_CHARACTERS)} (The reply: ${opening(reply)})`,
    by: author,
    reason: record.notes.findLast(({ text }) => text === body)?.reason,
    at: now,
    onlyHere: true,
  });
}

function subjectOf({ source, author, body }: Feedback): string {
  if (source === 'ci') return 'CI failed.';
  if (source === 'conflict') return 'The branch conflicts with its base.';
  return `${author ?? 'The review'}: ${opening(body)}`;
}
