// Words whose comment has been deleted leave the record, and with that the posts and the prompts.
// A chosen option and a command that has run still stand.

import { redescribe } from '../pulls/description.js';
import { withdrawAgreement } from '../pulls/facts.js';
import type { AskedQuestion } from '../questions/question.js';
import { stateOf } from '../questions/rounds.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment, post } from '../record/transition.js';
import type { InboxEntry } from './entry.js';

/** The comments on the issue, and on this pull request, that the record has words from. */
export function quotedComments(record: IssueRecord, pull: number | undefined): string[] {
  const answers = record.rounds
    .flatMap(({ questions }) => questions)
    .flatMap(({ answer }) => (answer?.text ? [answer] : []));
  const entries = record.inbox.filter(({ state }) => state !== 'deleted');

  const keys = [...answers, ...entries].flatMap((words) =>
    words.pull === undefined || words.pull === pull ? (words.comment ?? []) : [],
  );
  return [...new Set(keys)];
}

/** A worker has its words already, and its result is judged by them. So this waits for its end. */
export function forgetComment(record: IssueRecord, key: string, moment: Moment): void {
  if (record.holder || !quotedComments(record, record.pullRequest?.number).includes(key)) return;

  for (const entry of record.inbox.filter(({ comment }) => comment === key)) {
    forgetEntry(record, entry, moment);
  }
  for (const asked of record.rounds.flatMap(({ questions }) => questions)) {
    if (asked.answer?.comment === key && asked.answer.text) forgetAnswer(record, asked);
  }

  // A saved conversation remembers them, and a new one is made from the record.
  for (const session of record.sessions) delete session.saved;

  log(record, moment, { event: 'comment_deleted', detail: key });
  redescribe(record, moment);
}

function forgetEntry(record: IssueRecord, entry: InboxEntry, moment: Moment): void {
  const { id, state, needs, pull, quotedIn } = entry;

  if (state === 'open' && needs !== 'nothing') {
    withdrawAgreement(record, 'a comment that held it back was deleted unread', moment);
  }
  for (const decision of record.noted.filter((each) => each.entry === id)) {
    Object.assign(decision, { question: '', answer: '' });
  }

  if (quotedIn) {
    const unsent = record.outbox.find(({ key }) => key === quotedIn);
    if (unsent?.kind === 'thread-reply') delete unsent.about;
    post(record, moment, { kind: 'unquote', pull, reply: quotedIn });
  }

  Object.assign(entry, { state: 'deleted', body: '', hunk: undefined, reply: undefined });
}

function forgetAnswer(record: IssueRecord, asked: AskedQuestion): void {
  const { answer } = asked;
  const isUnread =
    record.run?.status === 'awaiting_answer' && stateOf(record, asked) === 'answered';

  if (answer?.choose) delete answer.text;
  else if (isUnread) delete asked.answer;
  else if (answer) Object.assign(answer, { text: undefined, skip: true, deleted: true });
}
