// What an agent's report does to the record: ask, accept, reject or fail.

import { applyAnswer } from '../inbox/ask.js';
import type { InboxEntry } from '../inbox/entry.js';
import { hasUnreadNote, markNotesRead, wordsOnPull } from '../inbox/inbox.js';
import { applyReplies, replyAt } from '../inbox/replies.js';
import type { StepDefinition } from '../pipeline/definition.js';
import { finishStep } from '../pipeline/goal.js';
import type { Stage } from '../pipeline/names.js';
import { isBefore, MILESTONE, rejectsTo } from '../pipeline/stages.js';
import { ask, definitionOf, isShown, prReview, revert, verify } from '../pipeline/steps.js';
import { foldIntoStatus } from '../projection/documents.js';
import { applyProposal } from '../pulls/description.js';
import { factsOf, forgetReview, noteFacts } from '../pulls/facts.js';
import {
  addFindings,
  applyReview,
  askAboutFindings,
  hasUsedUpReviewRounds,
} from '../pulls/review.js';
import { askForApproval, needsApproval } from '../questions/approval.js';
import { askToEnd, endingIn } from '../questions/closing.js';
import { noteDecisions } from '../questions/decisions.js';
import { openRound } from '../questions/open-round.js';
import { hasUnreadAnswer, openQuestions, sessionOf } from '../questions/rounds.js';
import { isSplitInDoubt, splitQuestion } from '../questions/split.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment, post } from '../record/transition.js';
import type { Holder } from './holder.js';
import type { Outcome } from './outcome.js';
import { endSession, fail, setState } from './queue.js';
import type { Report } from './report.js';
import type { Run } from './run.js';

interface Reporter {
  holder: Holder;
  run: Run;
  outcome?: Outcome;
  /** The latest that this holder has read. */
  note?: InboxEntry;
}

export function applyReport(
  record: IssueRecord,
  reporter: Reporter,
  report: Report,
  moment: Moment,
): void {
  const { holder, run, outcome } = reporter;

  if (report.outcome === 'fail') {
    return fail(record, { cause: 'agent_failed', message: report.message }, moment);
  }
  if (run.step === verify.name) return reportVerification(record, reporter, moment);

  // No outcome can have read what is not written yet.
  const readThrough = Math.min(outcome?.readThrough ?? 0, record.version - 1);
  noteDecisions(record, report, readThrough, moment);

  // The step that comes next still has to read the notes.
  if (run.step === ask.name) {
    return applyAnswer(record, run, report, Math.max(readThrough, holder.version), moment);
  }

  run.message = report.message;
  const note = markNotesRead(record, readThrough);
  record.readThrough = Math.max(record.readThrough, readThrough);

  const ending = endingIn(record, run, report);
  if (ending) {
    record.used.questionRounds += 1;
    return askToEnd(record, run, { ...ending, evidence: report.message }, moment);
  }
  if (report.outcome === 'ask') return askPeople(record, { holder, run, note }, report, moment);
  if (note && report.outcome === 'accept') acknowledge(record, run, note, moment);

  // Words that came while the step was finishing are read before it may.
  if (!holder.stop && (hasUnreadNote(record) || hasUnreadAnswer(record))) {
    return setState(record, { status: 'queued' }, moment);
  }
  if (report.outcome === 'reject') return reject(record, reporter, report, moment);

  if (maySplit(run) && isSplitInDoubt(record)) {
    const again = { ...report, batches: [], split: record.split?.children };
    return askPeople(record, reporter, again, moment);
  }
  accept(record, { ...reporter, note }, report, moment);
}

function accept(record: IssueRecord, reporter: Reporter, report: Report, moment: Moment) {
  const { holder, run, note } = reporter;
  const step = definitionOf(run.step);

  if (isShown(step.name, 'feedback') && !applyReplies(record, holder, report, moment)) {
    const message = 'The agent replied to none of the feedback that it was given.';
    fail(record, { cause: 'invalid_report', message }, moment);
    return;
  }

  storeDocument(record, run, report, moment);
  delete record.rejection;

  step.onAccept?.(record, report);
  if (step.name === prReview.name) applyReview(record, { holder, isReply: !!note }, report, moment);
  if (step.name === revert.name) noteFacts(record, { reviewed: true });
  if (holder.branch) applyProposal(record, { report, holder, step }, moment);

  record.stage = stageAfter(record, step);
  record.unapproved = needsApproval(record, step.name, moment) ? step.name : undefined;
  if (step.document && !record.unapproved && !note) foldIntoStatus(record);
  log(record, moment, { event: 'accepted', detail: step.name });

  if (holder.stop) {
    endSession(record);
    setState(record, { status: 'succeeded', beforeStop: true }, moment);
  } else if (record.unapproved) {
    askForApproval(record, run, moment);
  } else if (step.name === prReview.name && hasUsedUpReviewRounds(record, moment)) {
    askAboutFindings(record, run, moment);
  } else {
    finishStep(record, moment);
  }
}

function storeDocument(record: IssueRecord, run: Run, report: Report, { now }: Moment): void {
  const { id, step } = run;
  const { message, document: text = message } = report;

  const replaced = record.documents.find((earlier) => earlier.run === id);
  const revised = replaced && { revision: (replaced.revision ?? 0) + 1 };

  record.documents = [
    ...record.documents.filter((earlier) => earlier.step !== step),
    { step, run: id, ...revised, at: now, message, text, saved: sessionOf(record)?.saved },
  ];
}

function stageAfter(record: IssueRecord, { leadsTo }: StepDefinition): Stage {
  if (isBefore(leadsTo, MILESTONE.pullRequestOpen)) return leadsTo;
  if (!record.pullRequest) return record.stage;

  // What a step commits after the review has to be reviewed too.
  const awaitsReview = !isBefore(leadsTo, MILESTONE.reviewed) && !factsOf(record).reviewed;
  return awaitsReview ? MILESTONE.pullRequestOpen : leadsTo;
}

function reject(record: IssueRecord, { holder, run }: Reporter, report: Report, moment: Moment) {
  const { step } = run;

  // A small change has skipped stages, and going back must not land it on a later one.
  const before = record.contribution ? MILESTONE.pullRequestOpen : rejectsTo(step);
  if (isBefore(before, record.stage)) record.stage = before;

  record.rejection = { step, reason: report.message };
  record.small = false;
  delete record.unapproved;

  if (step === prReview.name) addFindings(record, holder, [{ body: report.message }], moment);
  if (isShown(step, 'feedback')) applyReplies(record, holder, report, moment);
  forgetReview(record);

  endSession(record);
  setState(record, { status: 'rejected' }, moment);
  log(record, moment, { event: 'rejected', detail: step });
}

/** A document or a review is posted with the message. Any other step would end in silence. */
function acknowledge(record: IssueRecord, run: Run, note: InboxEntry, moment: Moment): void {
  const { document, isReview } = definitionOf(run.step);
  if (document || isReview || !run.message?.trim()) return;

  note.reply = run.message;
  if (note.comment) replyAt(record, note, run.message, moment);
}

function askPeople(
  record: IssueRecord,
  { holder, run, note }: Reporter,
  report: Report,
  moment: Moment,
): void {
  const { message, split = [] } = report;
  const proposesSplit = maySplit(run) && split.length > 0;
  const batches = [...(report.batches ?? []), ...(proposesSplit ? [[splitQuestion(split)]] : [])];
  if (batches.flat().length === 0) return leaveStanding(record, { message, note }, moment);

  const words = isShown(run.step, 'feedback')
    ? wordsOnPull(record, holder.version).at(-1)
    : undefined;
  const pull = words ? record.pullRequest?.number : note?.pull;
  const asked = words?.author ?? run.by.name;

  const numbers = openRound(record, run, { asked, pull, message, batches }, moment);
  if (proposesSplit) record.split = { question: Math.max(...numbers), children: split };

  if (pull && words?.thread) {
    const text =
      `Before I change this I need a decision: see question ${numbers.join(', ')} in the ` +
      'conversation of this pull request. You can answer there or here.';
    replyAt(record, { pull, thread: words.thread }, text, moment);
  }
  record.used.questionRounds += 1;
}

function maySplit({ step }: Run): boolean {
  return definitionOf(step).reportFields?.includes('split') ?? false;
}

function leaveStanding(
  record: IssueRecord,
  { message, note }: { message: string; note?: InboxEntry },
  moment: Moment,
): void {
  const open = openQuestions(record).map(({ number }) => number);

  // With nothing to wait for, the worker would be started again for ever.
  if (open.length === 0 && !hasUnreadAnswer(record) && !hasUnreadNote(record)) {
    const problem = 'The agent reported `ask` with no question, and none is open.';
    return fail(record, { cause: 'invalid_report', message: problem }, moment);
  }

  setState(record, { status: 'awaiting_answer' }, moment);
  if (!message.trim()) return;

  const reminder = open.length > 0 ? `\n\nStill open: ${open.join(', ')}.` : '';
  replyAt(record, note ?? {}, message + reminder, moment);
  log(record, moment, { event: 'replied' });
}

function reportVerification(record: IssueRecord, { run, outcome }: Reporter, moment: Moment) {
  if (!outcome?.verification) {
    fail(record, { cause: 'internal', message: 'The worker measured nothing.' }, moment);
    return;
  }

  const { verification } = outcome;
  const pull = record.pullRequest?.number;
  if (pull) post(record, moment, { kind: 'evidence', pull, verification, mention: run.by.name });

  setState(record, { status: 'succeeded' }, moment);
  log(record, moment, { event: 'accepted', detail: run.step });
}
