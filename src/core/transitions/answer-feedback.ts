// Each piece of feedback that a worker was given gets one reply, where it was made.

import type { Holder } from '../holder.js';
import type { Feedback, PullRequest } from '../pull-request.js';
import type { IssueRecord } from '../record.js';
import type { Report } from '../report.js';
import { post, type Moment } from '../transition.js';

const QUOTE_CHARACTERS = 200;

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
    const { id, thread } = feedback;
    const text = replies.find((reply) => reply.id === id)?.body.trim() || message.trim();
    if (!pull.number || !text) continue;

    const reply = { pull: pull.number, feedback: id, thread, about: subjectOf(feedback), text };
    post(record, moment, { kind: 'thread-reply', ...reply });
  }
  return handled;
}

function subjectOf({ source, author, body }: Feedback): string {
  if (source === 'ci') return 'CI failed.';
  if (source === 'conflict') return 'The branch conflicts with its base.';

  const words = body.trim().replace(/\s+/g, ' ');
  const start = words.length > QUOTE_CHARACTERS ? `${words.slice(0, QUOTE_CHARACTERS)}…` : words;
  return `${author ?? 'The review'}: ${start}`;
}
