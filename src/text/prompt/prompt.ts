// The two prompts of a turn: one that stands alone, and one for an agent that remembers.

import { revisableDocument } from '../../core/inbox/ask.js';
import type { InboxEntry } from '../../core/inbox/entry.js';
import { awaitingReply, notesFor } from '../../core/inbox/inbox.js';
import { keyOf } from '../../core/inbox/messages.js';
import { ask, definitionOf } from '../../core/pipeline/steps.js';
import { type Decision, decisionId, decisionsIn } from '../../core/questions/decisions.js';
import { openQuestions } from '../../core/questions/rounds.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Briefing, Turn } from './briefing.js';
import { contributionSection } from './contribution.js';
import { conversationSection, type Spoken } from './conversation.js';
import { earlierPassSection } from './earlier-pass.js';
import { paragraphs, section, tagged } from './layout.js';
import { attachedSection, linkedSection } from './linked.js';
import { assumptionsSection, decisionsSection, withdrawnSection } from './memory.js';
import { backlogSections } from './quotations.js';
import { reviewSection } from './review.js';
import { exchangeText, noteText, questionText, roundsOf } from './rounds.js';
import {
  changeSection,
  conventionSection,
  feedbackSection,
  workspaceSection,
} from './situation.js';

const ACKNOWLEDGE = 'Start the `message` of your report with what you understood, in a sentence.';
const REVISE =
  'Your result is not approved yet. Make the changes that people ask for, and no others. Then report ' +
  '`accept` with the whole `document`, and say in `message` what changed. Shipper then asks for ' +
  'approval again: never ask for it yourself. If they only ask something, answer in `message`.';
const CARRY_ON = 'Go on with the step from where you were, and end with a report.';

export function wholePrompt(briefing: Briefing, turn: Turn): string {
  const { instructions, files, session } = briefing;
  const { record } = turn;
  const decisions = decisionsIn([record, ...briefing.others]);
  const read = earlierNotes(briefing, turn);
  const rounds = roundsOf(record, session.id).map(({ message, questions }) =>
    paragraphs(
      message && `You said: ${message}`,
      ...questions.map((asked) => exchangeText(asked, record.id, decisions)),
    ),
  );

  return paragraphs(
    instructions.step,
    instructions.addition,
    instructions.reporting,
    contributionSection(record, briefing.fork) || issueSection(record, briefing),
    earlierPassSection(record),
    documentsSection(record),
    descriptionSection(record),
    rejectionSection(record),
    decisionsSection(decisions, record.id, files.decisions),
    assumptionsSection(record),
    conversationSection('The conversation so far', besideFeedback(briefing), files.comments),
    attachedSection(turn.attached),
    linkedSection(turn.linked),
    briefing.backlog && backlogSections(briefing.backlog, record.id),
    workspaceSection(briefing),
    conventionSection(briefing),
    changeSection(briefing),
    reviewSection(briefing, record),
    feedbackSection(briefing),
    section('What you have asked so far in this step', ...rounds),
    section(
      'Earlier notes',
      read.length > 0 &&
        'An earlier step read these first. They bind you too, unless later words change them.',
      ...read.map(noteText),
    ),
    withdrawnSection(decisions, record.id),
    closing(briefing, turn),
  );
}

export function nextPrompt(briefing: Briefing, turn: Turn): string {
  const { record } = turn;
  const decisions = decisionsIn([record, ...briefing.others]);
  const answers = newAnswers(briefing, turn);
  const hasNews = turn.arriving || record.version > turn.readThrough;

  return paragraphs(
    turn.arriving && arrival(briefing, record, decisions),
    section('Answers', ...answers.map((asked) => exchangeText(asked, record.id, decisions))),
    turn.arriving && assumptionsSection(record),
    hasNews && attachedSection(turn.attached),
    hasNews && linkedSection(turn.linked, { onlyNew: true }),
    closing(briefing, turn),
    !turn.remark && CARRY_ON,
  );
}

/** What may have changed while the conversation was saved. */
function arrival(briefing: Briefing, record: IssueRecord, decisions: Decision[]): string {
  const { session, files } = briefing;
  const isRecent = (time: string) => Date.parse(time) >= Date.parse(session.savedAt);

  const comments = besideFeedback(briefing).filter(({ updatedAt }) => isRecent(updatedAt));
  const retracted = [record, ...briefing.others].flatMap(({ id, retracted: labels }) =>
    labels.filter(({ at }) => isRecent(at)).map(({ label }) => decisionId(id, label)),
  );

  return paragraphs(
    workspaceSection(briefing),
    'This is a new checkout: paths from earlier turns may no longer exist. The conversation ' +
      `is now in ${files.comments}.`,
    decisions.length > 0 && `The standing decisions are now in ${files.decisions}.`,
    retracted.length > 0 && `These were retracted and no longer stand: ${retracted.join(', ')}.`,
    changeSection(briefing),
    feedbackSection(briefing),
    conversationSection('New in the conversation', comments, files.comments),
  );
}

/** What the agent has to respond to comes last, in both prompts. */
function closing(briefing: Briefing, turn: Turn): string {
  const { record, remark } = turn;

  const toAnswer = briefing.step === ask.name ? awaitingReply(record) : [];
  const notes = newNotes(turn);
  const revisable = toAnswer.some(({ needs }) => needs === 'revision') && revisableDocument(record);
  const open = openQuestions(record);
  const hasHeard =
    (toAnswer.length === 0 && notes.length > 0) || newAnswers(briefing, turn).length > 0;

  return paragraphs(
    section('New notes', ...notes.map(noteText)),
    section(
      'Notes to reply to',
      ...toAnswer.map(noteText),
      revisable && `The document of the ${revisable.step} step may be revised.`,
    ),
    section(
      'Questions that are still open',
      ...open.map(questionText),
      open.length > 0 &&
        'To leave them standing, report `ask` with no `batches`. If the notes settle them, go on.',
    ),
    section(
      'From Shipper',
      remark,
      record.unapproved === briefing.step && REVISE,
      hasHeard && ACKNOWLEDGE,
    ),
  );
}

/** Those that this conversation has not had yet. */
export function newNotes({ record, readThrough, arriving }: Turn): InboxEntry[] {
  return notesFor(record).filter(({ version }) => arriving || version > readThrough);
}

function earlierNotes({ feedback }: Briefing, turn: Turn): InboxEntry[] {
  const elsewhere = [...feedback, ...newNotes(turn), ...awaitingReply(turn.record)];

  return turn.record.inbox.filter(
    ({ id, source, state }) =>
      source === 'note' && state !== 'deleted' && !elsewhere.some((each) => each.id === id),
  );
}

/** What the feedback shows already is left out: its own comments, and the diff of their threads. */
function besideFeedback({ comments, feedback }: Briefing): Spoken[] {
  return comments
    .filter((message) => !feedback.some(({ comment }) => comment === keyOf(message)))
    .map(({ inline, ...message }) => {
      const isShown = feedback.some(({ thread, hunk }) => hunk && thread === inline?.opener);
      return { ...message, inline: inline && isShown ? { ...inline, hunk: '' } : inline };
    });
}

function newAnswers({ session }: Briefing, { record, readThrough }: Turn) {
  return roundsOf(record, session.id)
    .flatMap(({ questions }) => questions)
    .filter(({ answer }) => answer && answer.version > readThrough);
}

function issueSection({ id, title, body, reporter }: IssueRecord, briefing: Briefing): string {
  const labels = briefing.labels?.filter((label) => !label.startsWith('shipper:')).join(', ');
  const facts = {
    id: `S#${id}`,
    title,
    author: reporter,
    labels: labels === '' ? undefined : labels,
  };

  return section('The issue', tagged('issue', facts, body));
}

/** The latest document of each step. */
function documentsSection({ documents }: IssueRecord): string {
  const latest = new Map(documents.map(({ step, text }) => [step, text]));

  return section(
    'Results of earlier steps',
    ...[...latest].map(([step, text]) =>
      tagged('document', { step, title: definitionOf(step).document?.title }, text),
    ),
  );
}

function descriptionSection({ proposal }: IssueRecord): string {
  const summary = proposal?.updates.findLast(({ kind }) => kind === 'summary');

  return section(
    'The pull request',
    proposal?.title && tagged('document', { title: 'Title' }, proposal.title),
    summary && 'This has replaced its first description:',
    summary && tagged('document', { title: 'Description' }, summary.text),
  );
}

function rejectionSection({ rejection }: IssueRecord): string {
  return section(
    'Why the issue came back',
    rejection && `The ${rejection.step} step sent it back. Deal with its reason:`,
    rejection?.reason,
  );
}
