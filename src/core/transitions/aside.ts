// `ask` runs between other steps, and leaves the issue as it found it. What it would displace, such
// as a failed step's conversation, waits in `record.aside` until it has ended.

import type { Holder } from '../holder.js';
import { definitionOf } from '../pipeline.js';
import type { IssueRecord, StageDocument } from '../record.js';
import type { Report } from '../report.js';
import type { Run } from '../run.js';
import { isFinal } from '../stages.js';
import { statusOf } from '../status.js';
import { ask } from '../steps/ask.js';
import { log, type Moment } from '../transition.js';
import { notesAwaitingReply } from '../unread.js';
import { pauseAtCap, SPEND_CAPS } from './caps.js';
import { queue, setStatus } from './queue.js';
import { opening, replyAt } from './reply-at.js';

/** The document that nothing has been built on yet, so that a note may still change it. */
export function revisableDocument({ documents, stage }: IssueRecord): StageDocument | undefined {
  return documents.findLast(({ step }) => {
    const { document, leadsTo } = definitionOf(step);
    return document && leadsTo === stage;
  });
}

/** Queues `ask` if a note waits for a reply, and says whether one does. */
export function beginAside(record: IssueRecord, moment: Moment): boolean {
  const [note] = notesAwaitingReply(record);
  if (!note || isFinal(record.stage)) return false;
  if (record.pause || pauseAtCap(record, SPEND_CAPS, moment)) return true;

  const failed = statusOf(record) === 'failed' && record.run?.step !== ask.name;
  record.aside = { failed: failed ? record.run : undefined, session: record.session };
  delete record.session;

  queue(record, ask.name, { name: note.author, origin: note.origin ?? 'event' }, moment);
  return true;
}

export function takeReply(
  record: IssueRecord,
  { holder, run }: { holder: Holder; run: Run },
  { report, readThrough }: { report: Report; readThrough: number },
  moment: Moment,
): void {
  const read = Math.max(holder.version, Math.min(readThrough, record.version - 1));
  const notes = notesAwaitingReply(record).filter(({ version }) => version <= read);
  const { message, document = '' } = report;

  const latest = revisableDocument(record);
  const mayRevise = report.outcome === 'accept' && notes.some(({ wants }) => wants === 'revision');
  const revises = mayRevise && latest && document.trim() && document !== latest.text;
  if (revises) Object.assign(latest, { run: run.id, at: moment.now, message, text: document });

  const text = message.trim() || document.trim() || 'The agent had nothing to add.';
  const answered = new Set<string>();

  for (const note of notes) {
    delete note.wants;
    note.reply = text;

    // A revised document is posted on the issue with the message above it.
    const place = JSON.stringify(note.spokenAt ?? {});
    if (answered.has(place) || (revises && !note.spokenAt?.pull)) continue;

    answered.add(place);
    replyAt(record, note, note.spokenAt ? text : `> ${opening(note.text)}\n\n${text}`, moment);
  }

  run.message = text;
  setStatus(run, 'succeeded', moment);
  log(record, moment, { event: 'replied', detail: revises ? latest.step : undefined });
}

/** Puts back what `ask` displaced, however it has ended. */
export function endAside(record: IssueRecord, moment: Moment): void {
  const { aside, run } = record;
  if (!aside) return;

  // People have been told of a failure or a stop. Asking again by itself could go on for ever.
  if (run?.status !== 'succeeded') forgetQuestions(record);

  record.session = isFinal(record.stage) ? undefined : aside.session;
  delete record.aside;

  const isStopped = run?.status === 'stopped' || run?.outranStop;
  if (aside.next && !isStopped) queue(record, aside.next.step, aside.next.by, moment);
  else if (aside.failed) record.run = aside.failed;
}

/** The notes stay, for the next step to read. */
export function forgetQuestions({ notes }: IssueRecord): void {
  for (const note of notes) delete note.wants;
}
