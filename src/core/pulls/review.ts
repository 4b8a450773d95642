// Shipper's own review: its findings, what became of the earlier ones, and when to ask a person.

import type { InboxEntry } from '../inbox/entry.js';
import { addEntry, dropEntries, standingFindings } from '../inbox/inbox.js';
import { addNote } from '../inbox/receive.js';
import { opening } from '../inbox/replies.js';
import { LIMITS } from '../limits.js';
import { finishStep, isShipping } from '../pipeline/goal.js';
import { foldIntoStatus } from '../projection/documents.js';
import type { EarlyPost } from '../projection/outbox.js';
import { openRound } from '../questions/open-round.js';
import { isPlainYes } from '../questions/plain-yes.js';
import { hasChosen, type Question } from '../questions/question.js';
import { standingRound } from '../questions/rounds.js';
import type { IssueRecord } from '../record/record.js';
import { type Moment, shortDigest } from '../record/transition.js';
import type { Holder } from '../runs/holder.js';
import type { Report } from '../runs/report.js';
import type { Run } from '../runs/run.js';
import { factsOf, noteFacts, postOnPull, withdrawAgreement } from './facts.js';

const GO_ON = 'Fix them';
const LEAVE = 'Leave them';

type Reported = NonNullable<Report['findings']>[number];

/** With `isReply` its message answers a person's note. */
export function applyReview(
  record: IssueRecord,
  { holder, isReply }: { holder: Holder; isReply: boolean },
  report: Report,
  moment: Moment,
) {
  const { findings: reported = [], message } = report;
  const { revision } = holder;

  const earlier = followUp(record, report, moment);
  const isKnown = (finding: Reported) =>
    record.inbox.some((each) => each.state !== 'fixed' && isSame(each, finding));

  const unknown = reported.filter((each) => !isKnown(each));
  const fresh = addFindings(record, holder, unknown, moment);
  const findings = fresh.filter(({ needs }) => needs === 'change');
  const minor = fresh.filter(({ needs }) => needs !== 'change');

  noteFacts(record, { reviewed: true }, revision);
  if (findings.length + earlier.standing > 0) {
    withdrawAgreement(record, 'its review has found something to fix', moment);
  }

  const hasNews = fresh.length + earlier.fixed + earlier.standing > 0;
  const isAwaited = isReply || factsOf(record, revision).reviewAsked;
  if (!hasNews && !isAwaited && foldIntoStatus(record)) return;

  const text = [
    `**Shipper's review of ${revision.slice(0, 7)}:** ${tally(findings.length, earlier)}.`,
    message.trim(),
    minor.length > 0 && `**Minor points,** which hold nothing up:\n\n${listOf(minor)}`,
  ];
  postOnPull(record, moment, {
    kind: 'review',
    revision,
    text: text.filter(Boolean).join('\n\n'),
    findings: findings.map(({ id, path, line, body }) => ({ id, path, line, body })),
  });
}

/** A minor one is kept only so that no later review lists it again. */
export function addFindings(
  record: IssueRecord,
  { nonce }: Holder,
  reported: Reported[],
  moment: Moment,
): InboxEntry[] {
  return reported.map(({ path, line, body, severity = 'blocking' }, index) => {
    // A fix in the same job replies to these ids before settle has stored them.
    const id = `finding-${shortDigest(`${nonce} ${index + 1}`)}`;
    const said = { id, source: 'finding' as const, path, line, body };

    if (severity === 'blocking') return addEntry(record, said, 'change', moment);
    return Object.assign(addEntry(record, said, 'nothing', moment), { state: 'done' });
  });
}

/** One that the review upholds is open again, in the thread that it has. */
function followUp(record: IssueRecord, report: Report, moment: Moment) {
  const { findings = [], earlierFindings = [] } = report;
  const counts = { fixed: 0, standing: 0 };

  for (const finding of standingFindings(record)) {
    const isRepeated = findings.some((each) => isSame(finding, each));
    const isFixed =
      !isRepeated && earlierFindings.find(({ id }) => id === finding.id)?.fixed !== false;

    finding.state = isFixed ? 'fixed' : 'open';
    counts[isFixed ? 'fixed' : 'standing'] += 1;

    if (!isFixed) finding.version = record.version;
    else if (finding.line) postOnPull(record, moment, resolutionOf(finding));
  }
  return counts;
}

function resolutionOf({ id }: InboxEntry): EarlyPost {
  return { kind: 'thread-reply', feedback: id, text: '', resolves: true };
}

/** A maintainer has resolved its thread, and their "no" stands. */
export function declineFinding(record: IssueRecord, id: string): void {
  const finding = standingFindings(record).find((each) => each.id === id);
  if (finding && !record.holder) finding.state = 'dropped';
}

export function hasUsedUpReviewRounds(record: IssueRecord, { rules }: Moment): boolean {
  const { reviewRounds } = rules.caps;
  const isUsedUp = reviewRounds > 0 && record.used.reviewRounds >= reviewRounds;

  return isUsedUp && isShipping(record) && openFindings(record).length > 0;
}

export function askAboutFindings(record: IssueRecord, run: Run, moment: Moment): void {
  const question: Question = {
    header: 'Open findings',
    question: `The review still has findings after ${record.used.reviewRounds} rounds of fixes. Should the agent go on?`,
    analysis: listOf(openFindings(record)).slice(0, LIMITS.questionCharacters),
    recommendation:
      'Have them fixed if you agree with them. If one keeps coming back, say how to settle it.',
    multiSelect: false,
    options: [
      { label: GO_ON, description: 'The agent gets as many rounds again.', recommended: true },
      { label: LEAVE, description: 'They are not raised again, and the change stays as it is.' },
    ],
  };

  const asking = { asked: run.by.name, pull: record.pullRequest?.number, message: '' };
  openRound(record, run, { ...asking, own: 'findings', batches: [[question]] }, moment);
}

/** An answer ends that question, and so does a person's request for a step. */
export function settleFindingsQuestion(record: IssueRecord, moment: Moment): void {
  const round = standingRound(record);
  if (round?.own !== 'findings' || record.run?.status !== 'awaiting_answer') return;

  const answer = round.questions[0]?.answer;
  if (!answer && !record.goal?.steps.length) return;

  record.used.reviewRounds = 0;
  finishStep(record, moment);
  if (!answer) return;

  const { text = '', by, pull, comment } = answer;
  if (hasChosen(answer, LEAVE)) dropEntries(record, ({ source }) => source === 'finding');
  else if (text.trim() && !hasChosen({ text }, GO_ON) && !isPlainYes(text)) {
    addNote(record, { text, by, pull, comment }, 'change', moment);
  }
}

function openFindings(record: IssueRecord): InboxEntry[] {
  return standingFindings(record).filter(({ state }) => state === 'open');
}

function isSame(entry: InboxEntry, { path, body }: Reported): boolean {
  return entry.source === 'finding' && entry.path === path && entry.body.trim() === body.trim();
}

function tally(fresh: number, { fixed, standing }: { fixed: number; standing: number }): string {
  const kind = fixed + standing > 0 ? 'new finding' : 'finding';

  return [
    `${fresh || 'no'} ${kind}${fresh === 1 ? '' : 's'}`,
    standing > 0 && `${standing} still open`,
    fixed > 0 && `${fixed} fixed`,
  ]
    .filter(Boolean)
    .join(', ');
}

function listOf(findings: InboxEntry[]): string {
  const lines = findings.map(({ path, line, body }) => {
    const place = [path?.replace(/[`\r\n]/g, ' '), line].filter(Boolean).join(':');
    return `- ${place && `\`${place}\`: `}${opening(body, 500)}`;
  });
  return lines.join('\n');
}
