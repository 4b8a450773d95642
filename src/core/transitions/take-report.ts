// What an agent's report does to the record: ask, accept, reject or fail.

import { decisionId } from '../decisions.js';
import type { Holder } from '../holder.js';
import { definitionOf, isShown } from '../pipeline.js';
import type { Note } from '../question.js';
import type { IssueRecord } from '../record.js';
import type { Report } from '../report.js';
import { hasUnreadAnswer, hasUnreadNote, openQuestions } from '../rounds.js';
import type { Run } from '../run.js';
import { isSplitInDoubt, splitQuestion } from '../split.js';
import { isBefore, isFirst, MILESTONE, rejectsTo } from '../stages.js';
import { log, type Moment } from '../transition.js';
import { wordsOnPull } from '../unread.js';
import { accept } from './accept.js';
import { takeReply } from './aside.js';
import { askForApproval } from './gate.js';
import { openRound } from './open-round.js';
import { endSession, setStatus } from './queue.js';
import { replyAt } from './reply-at.js';
import { fail } from './take.js';

export function takeReport(
  record: IssueRecord,
  { holder, run }: { holder: Holder; run: Run },
  report: Report,
  readThrough: number,
  moment: Moment,
): void {
  if (report.outcome === 'fail') {
    return fail(record, run, { cause: 'agent_failed', message: report.message }, moment);
  }

  // The step that comes next still has to read the notes, so `readThrough` stays where it is.
  if (definitionOf(run.step).isAside) {
    noteDecisions(record, report, readThrough, moment);
    return takeReply(record, { holder, run }, { report, readThrough }, moment);
  }

  // No outcome can have read what is not written yet.
  const unread = record.notes.filter(({ wakes, version }) => wakes && version > record.readThrough);
  record.readThrough = Math.max(record.readThrough, Math.min(readThrough, record.version - 1));
  run.message = report.message;
  noteDecisions(record, report, record.readThrough, moment);

  const note = unread.findLast(({ version }) => version <= record.readThrough);
  if (report.outcome === 'ask') return ask(record, { holder, run, note }, report, moment);

  if (note && report.outcome === 'accept') acknowledge(record, run, note, moment);

  // Words that came while the step was finishing are read before it may.
  if (!holder.stop && (hasUnreadNote(record) || hasUnreadAnswer(record))) {
    return setStatus(run, 'queued', moment);
  }

  if (report.outcome === 'accept' && maySplit(run) && isSplitInDoubt(record)) {
    return ask(
      record,
      { holder, run },
      { ...report, batches: [], split: record.split?.children },
      moment,
    );
  }

  const saved = record.session?.saved;
  if (report.outcome === 'accept') accept(record, { holder, run, saved }, report, moment);
  else reject(record, { holder, run }, report, moment);

  if (record.unapproved && !holder.stop) askForApproval(record, run, moment);
  else endSession(record);
}

/** A document or a review is posted with the message. Any other step would end in silence. */
function acknowledge(
  record: IssueRecord,
  { step, message }: Run,
  note: Note,
  moment: Moment,
): void {
  const { document, reportFields } = definitionOf(step);
  if (document || reportFields?.includes('findings') || !message?.trim()) return;

  note.reply = message;
  if (note.spokenAt) replyAt(record, note, message, moment);
}

/** `note` is the latest that this holder has read. */
function ask(
  record: IssueRecord,
  { holder, run, note }: { holder: Holder; run: Run; note?: Note },
  report: Report,
  moment: Moment,
): void {
  const { message, split = [] } = report;
  const proposesSplit = maySplit(run) && split.length > 0;
  const batches = [...(report.batches ?? []), ...(proposesSplit ? [[splitQuestion(split)]] : [])];

  if (batches.flat().length === 0) return leaveStanding(record, run, message, moment);

  const words = isShown(run.step, 'feedback')
    ? wordsOnPull(record, holder.version).at(-1)
    : undefined;
  const pull = words ? record.pullRequest?.number : note?.spokenAt?.pull;

  const asked = words?.author ?? run.by.name;
  const numbers = openRound(record, run, { asked, pull, message, batches }, moment);
  if (proposesSplit) record.split = { question: Math.max(...numbers), children: split };

  if (pull && words?.thread) {
    const text =
      `Before I change this I need a decision: see question ${numbers.join(', ')} in the ` +
      'conversation of this pull request. You can answer there or here.';
    replyAt(record, { spokenAt: { pull, thread: words.thread } }, text, moment);
  }

  record.used.questionRounds += 1;
}

function maySplit({ step }: Run): boolean {
  return definitionOf(step).reportFields?.includes('split') ?? false;
}

function leaveStanding(record: IssueRecord, run: Run, message: string, moment: Moment): void {
  const open = openQuestions(record).map(({ number }) => number);

  // With nothing to wait for, the worker would be started again for ever.
  if (open.length === 0 && !hasUnreadAnswer(record) && !hasUnreadNote(record)) {
    const problem = 'The agent reported `ask` with no question, and none is open.';
    return fail(record, run, { cause: 'invalid_report', message: problem }, moment);
  }

  setStatus(run, 'awaiting_answer', moment);
  if (!message.trim()) return;

  const note = record.notes.findLast(({ version }) => version <= record.readThrough);
  const reminder = open.length > 0 ? `\n\nStill open: ${open.join(', ')}.` : '';
  replyAt(record, note ?? {}, message + reminder, moment);
  log(record, moment, { event: 'replied' });
}

function reject(
  record: IssueRecord,
  { holder, run }: { holder: Holder; run: Run },
  report: Report,
  moment: Moment,
): void {
  const { step } = run;

  // A small change has skipped stages, and going back must not land it on a later one.
  const before = record.contribution ? MILESTONE.pullRequestOpen : rejectsTo(step);
  if (isBefore(before, record.stage)) record.stage = before;
  record.rejection = { step, reason: report.message };
  record.small = false;
  delete record.unapproved;
  if (isFirst(step)) delete record.ship;

  definitionOf(step).onReject?.(record, { report, holder }, moment);
  delete record.pullRequest?.reviewed;

  setStatus(run, 'rejected', moment);
  log(record, moment, { event: 'rejected', detail: step });
}

function noteDecisions(
  record: IssueRecord,
  { decisions = [] }: Report,
  readThrough: number,
  { now }: Moment,
): void {
  const read = record.notes.filter(({ version }) => version <= readThrough);
  const source = read.findLast(({ wakes, wants }) => wakes || wants) ?? read.at(-1);
  if (!source) return;

  for (const { question, answer, supersedes: given } of decisions) {
    const latest = record.noted.findLast((noted) => noted.question === question);
    if (latest?.answer === answer) continue;

    const supersedes = given && /^n?\d+$/.test(given) ? decisionId(record.id, given) : given;
    const { author: by, reason } = source;
    record.noted.push({ question, answer, by, reason, at: now, supersedes });
  }
}
