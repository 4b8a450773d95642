// Whether an issue should end without code. Shipper asks this itself, so that an issue closes only
// on a person's certain yes, and never on an agent's judgment or its reading of a reply.

import { noteLink } from '../issues/blockers.js';
import { closeIssue } from '../issues/close.js';
import type { Proposed, Verdict } from '../issues/ending.js';
import { hasCode, turnsIssueDown } from '../pipeline/stages.js';
import { definitionOf, isAgentStep } from '../pipeline/steps.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment, post } from '../record/transition.js';
import { endSession, setState, withdrawQuestions } from '../runs/queue.js';
import type { Report } from '../runs/report.js';
import type { Run } from '../runs/run.js';
import { wholeAnswer } from './approval.js';
import { openRound } from './open-round.js';
import { isPlainAssent } from './plain-yes.js';
import { answerText, type Question, type Round } from './question.js';
import { roundsOfPass, standingRound } from './rounds.js';

const CLOSE = { label: 'Close', does: 'close the issue' };
const WAIT = { label: 'Wait', does: 'wait until that one is closed' };
const KEEP_GOING = { label: 'Keep going', description: 'The work goes on here.' };

/** The reply is for an ending that no agent has drafted one for. */
const WORDING: Record<Verdict, (other: string) => Record<'header' | 'question' | 'reply', string>> =
  {
    duplicate: (other) => ({
      header: 'Duplicate',
      question: `Close this as a duplicate of ${other}?`,
      reply: `This is the same as ${other}, so it is being closed. Please follow that issue.`,
    }),
    not_a_bug: () => ({
      header: 'Not a bug',
      question: 'Close this, because it works as intended?',
      reply: 'This works as intended, so the issue is being closed.',
    }),
    already_fixed: () => ({
      header: 'Already fixed',
      question: 'Close this, because it is fixed already?',
      reply: 'This has been fixed, so the issue is being closed.',
    }),
    not_planned: () => ({
      header: 'Not planned',
      question: 'Close this as not planned?',
      reply: 'This is being closed as not planned, for the reasons above.',
    }),
    other_pull_request: (other) => ({
      header: 'Another pull request',
      question: `Leave this to pull request ${other}?`,
      reply: `Pull request ${other} is meant to resolve this. Please follow it there.`,
    }),
  };

/** The ending that this report proposes, in any of the three ways that it can. */
export function endingIn(record: IssueRecord, { step }: Run, report: Report): Proposed | undefined {
  if (record.contribution || record.reverting) return undefined;
  if (report.ending) return report.ending;
  if (report.outcome === 'reject' && turnsIssueDown(step)) return { verdict: 'not_planned' };

  const isNew = (see: number) =>
    see !== record.id && !roundsOfPass(record).some((round) => isDeclined(round, see));
  const see = report.outcome === 'accept' ? report.duplicates?.find(isNew) : undefined;

  return see === undefined ? undefined : { verdict: 'duplicate', see };
}

export function askToEnd(
  record: IssueRecord,
  run: Run,
  { evidence, ...proposed }: Proposed & { evidence: string },
  moment: Moment,
): void {
  const { header, question, reply } = WORDING[proposed.verdict](`#${proposed.see ?? ''}`);
  const ending = { ...proposed, reply: proposed.reply?.trim() ? proposed.reply : reply };

  // Local mode has no reporter, and nowhere to post.
  const posts = record.github !== undefined;
  const { label, does } = yesTo(ending);

  const asked: Question = {
    header,
    question,
    analysis: posts ? `The reply to the reporter:\n\n${ending.reply.replace(/^/gm, '> ')}` : '',
    multiSelect: false,
    options: [
      { label, description: `I ${posts ? 'post the reply and ' : ''}${does}.` },
      KEEP_GOING,
    ],
  };
  const asking = { asked: run.by.name, message: evidence, own: 'ending' as const, ending };

  openRound(record, run, { ...asking, batches: [[asked]] }, moment);
}

/** Comes before an agent is paid for a change that someone has made already. */
export function askAboutRival(record: IssueRecord, moment: Moment): void {
  const { rival, run } = record;
  if (!rival || run?.status !== 'queued' || run.started || hasCode(record)) return;
  if (!isAgentStep(run.step) || definitionOf(run.step).interrupts || record.reverting) return;

  const hasGoneOn = (round: Round) =>
    standingRound(record) === round ||
    isDeclined(round) ||
    record.documents.some(({ step, at }) => step === round.step && at >= round.askedAt);

  // Once is enough, or anyone could hold the work up with one pull request after another.
  const earlier = roundsOfPass(record).filter((r) => r.ending?.verdict === 'other_pull_request');
  if (earlier.some(hasGoneOn)) return;

  const evidence = `${rival.author} has an open pull request, #${rival.number}, that would close this issue.`;
  askToEnd(record, run, { verdict: 'other_pull_request', see: rival.number, evidence }, moment);
}

/** A plain yes ends the issue. Any other words go to the agent, like any answer. */
export function settleEnding(record: IssueRecord, moment: Moment): void {
  const { run, rival } = record;
  const ending = proposedEnding(record);
  if (!ending || !run) return;

  const answer = wholeAnswer(record);
  if (answer && agrees(ending, answer.words)) return end(record, ending, answer.by, moment);

  const isRivalGone = !run.started && rival?.number !== ending.see;
  if (!isRivalGone) return;

  withdrawQuestions(record);
  setState(record, { status: 'queued' }, moment);
}

/** The ending that waits for a person's word. */
export function proposedEnding(record: IssueRecord): Round['ending'] {
  return record.run?.status === 'awaiting_answer' ? standingRound(record)?.ending : undefined;
}

function end(
  record: IssueRecord,
  ending: NonNullable<Round['ending']>,
  by: string,
  moment: Moment,
): void {
  const { verdict, see, reply } = ending;
  log(record, moment, { event: 'approved', by, detail: verdict });

  endSession(record);
  Object.assign(record, { run: undefined, goal: undefined });

  if (verdict !== 'other_pull_request' || see === undefined) {
    return closeIssue(record, { by, ...ending }, moment);
  }

  // Until it is merged the issue is not resolved, and its merge closes the issue by itself.
  record.blockedBy = [...new Set([...record.blockedBy, see])];
  noteLink(record, { issue: see, kind: 'blocker' }, 'refused');
  post(record, moment, { kind: 'comment', text: reply, mention: record.reporter });
}

function yesTo({ verdict }: Proposed) {
  return verdict === 'other_pull_request' ? WAIT : CLOSE;
}

/** A chosen option's label is the first line. */
function agrees(ending: Proposed, words: string): boolean {
  const label = new RegExp(`^${yesTo(ending).label}$`, 'im');
  return isPlainAssent(words.replace(label, 'yes'));
}

function isDeclined({ ending, questions }: Round, see = ending?.see): boolean {
  const answer = questions[0]?.answer;
  if (!ending || ending.see !== see || !answer) return false;

  return !agrees(ending, answerText(answer) ?? '');
}
