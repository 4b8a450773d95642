// The two prompts of a turn: one that stands alone, and one for an agent that remembers.

import { type Decision, decisionId, decisionsIn } from '../../core/decisions.js';
import { definitionOf } from '../../core/pipeline.js';
import type { IssueRecord } from '../../core/record.js';
import { openQuestions } from '../../core/rounds.js';
import { revisableDocument } from '../../core/transitions/aside.js';
import { notesAwaitingReply } from '../../core/unread.js';
import type { Briefing, Turn } from './briefing.js';
import { contributionSection } from './contribution.js';
import { conversationSection } from './conversation.js';
import { paragraphs, section, tagged } from './layout.js';
import { attachedSection, linkedSection } from './linked.js';
import { assumptionsSection, decisionsSection, withdrawnSection } from './memory.js';
import { openIssuesSection } from './quotations.js';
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
  const { record, readThrough } = turn;

  const decisions = decisionsIn([record, ...briefing.others]);
  const read = record.notes.filter(({ version }) => version <= readThrough);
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
    contributionSection(record, briefing.fork) ||
      section(
        'The issue',
        tagged('issue', { id: `S#${record.id}`, title: record.title }, record.body),
      ),
    documentsSection(record),
    descriptionSection(record),
    rejectionSection(record),
    decisionsSection(decisions, record.id, files.decisions),
    assumptionsSection(record),
    conversationSection('The conversation so far', briefing.comments, files.comments),
    attachedSection(turn.attached),
    linkedSection(turn.linked),
    openIssuesSection(briefing.openIssues),
    workspaceSection(briefing),
    conventionSection(briefing),
    changeSection(briefing, record),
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

  const comments = briefing.comments.filter(({ updatedAt }) => isRecent(updatedAt));
  const retracted = [record, ...briefing.others].flatMap(({ id, retracted: labels }) =>
    labels.filter(({ at }) => isRecent(at)).map(({ label }) => decisionId(id, label)),
  );

  return paragraphs(
    workspaceSection(briefing),
    'This is a new checkout: paths from earlier turns may no longer exist. The conversation ' +
      `is now in ${files.comments}.`,
    decisions.length > 0 && `The standing decisions are now in ${files.decisions}.`,
    retracted.length > 0 && `These were retracted and no longer stand: ${retracted.join(', ')}.`,
    changeSection(briefing, record),
    feedbackSection(briefing),
    conversationSection('New in the conversation', comments, files.comments),
  );
}

/** What the agent has to respond to comes last, in both prompts. */
function closing(briefing: Briefing, turn: Turn): string {
  const { record, readThrough, remark } = turn;

  const toAnswer = definitionOf(briefing.step).isAside ? notesAwaitingReply(record) : [];
  const notes = record.notes.filter(
    (note) => note.version > readThrough && !toAnswer.includes(note),
  );
  const revisable = toAnswer.some(({ wants }) => wants === 'revision') && revisableDocument(record);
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

function newAnswers({ session }: Briefing, { record, readThrough }: Turn) {
  return roundsOf(record, session.id)
    .flatMap(({ questions }) => questions)
    .filter(({ answer }) => answer && answer.version > readThrough);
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
