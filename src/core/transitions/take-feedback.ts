// How feedback gets on to the pull request's list, and who may start a turn with it.

import type { Actor } from '../actor.js';
import { heeds } from '../contribution.js';
import type { Feedback, PullRequest } from '../pull-request.js';
import type { IssueRecord } from '../record.js';
import { MILESTONE } from '../stages.js';
import { log, post, type Moment } from '../transition.js';
import { isFromPerson } from '../unread.js';
import { withdrawAgreement } from './agreement.js';
import { forgetFailure } from './queue.js';

/** A bot that reviews every push can always find something more. */
export const BOT_ROUNDS = 3;

/** Does nothing if it has been heard before. */
export function takeFeedback(record: IssueRecord, feedback: Feedback, moment: Moment): void {
  const pull = record.pullRequest;
  if (!pull || pull.heard.includes(feedback.id) || !heeds(record, feedback)) return;

  pull.heard.push(feedback.id);
  if (feedback.source === 'bot' && !admitsBot(record, pull, moment)) return;

  add(record, pull, feedback, moment);
  if (isFromPerson(feedback)) wantTurn(record, { name: feedback.author ?? '', origin: 'event' });
}

/** A person expects a response, whether or not the issue is being shipped, and after a failure too. */
export function wantTurn(record: IssueRecord, by: Actor): void {
  if (record.holder?.stop || record.contribution) return;

  record.ship ??= by;
  record.used.stepsPerShip = 0;
  forgetFailure(record);
}

/** A review that requests changes is a "no", whatever the agent makes of its words. */
export function takeObjection(record: IssueRecord, author: string, moment: Moment): void {
  const pull = record.pullRequest;
  if (pull) pull.reviewedByPerson = true;
  if (pull && !record.contribution) askAgainWhenReady(pull, author);

  withdrawAgreement(record, `${author} has requested changes since`, moment);
}

/** The merge waits for that reviewer, who would not otherwise learn that it is their turn. */
function askAgainWhenReady(pull: PullRequest, reviewer: string): void {
  const { draft = false, reviewers = [] } = pull.handOver ?? {};
  pull.handOver = { draft, reviewers: [...new Set([...reviewers, reviewer])] };
}

/** Once there is a pull request, a note that no step has read is feedback, and so holds the merge. */
export function passOnNotes(record: IssueRecord, moment: Moment): void {
  const { pullRequest: pull, notes, readThrough } = record;
  if (!pull) return;

  // The step that was asked for reads them, as does the review that a contribution still needs.
  if (pull.requested?.length || (record.contribution && pull.reviewed !== pull.head)) return;

  for (const [index, note] of notes.entries()) {
    if (!note.wakes || note.version <= readThrough) continue;

    const { author, text: body, spokenAt } = note;
    const source = spokenAt?.pull ? 'comment' : 'note';

    note.wakes = false;
    if (pull.authorised) wantTurn(record, pull.authorised.by);
    add(
      record,
      pull,
      { id: `note-${index + 1}`, source, author, body, thread: spokenAt?.thread, addressed: true },
      moment,
    );
  }
}

/** A command hands it to the agent, whether or not it was heard before. Says whether it is new. */
export function assignFeedback(record: IssueRecord, feedback: Feedback, moment: Moment): boolean {
  const pull = record.pullRequest;
  if (!pull || pull.feedback.some(({ id }) => id === feedback.id)) return false;

  if (!pull.heard.includes(feedback.id)) pull.heard.push(feedback.id);
  add(record, pull, feedback, moment);
  return true;
}

function add(record: IssueRecord, pull: PullRequest, feedback: Feedback, moment: Moment): void {
  pull.feedback.push({ ...feedback, version: record.version });
  log(record, moment, { event: 'feedback', by: feedback.author, detail: feedback.id });

  if (isFromPerson(feedback)) pull.reviewedByPerson = true;
  if (record.stage !== 'ready') return;

  record.stage = MILESTONE.beforeReady;
  forgetFailure(record);
}

/** Findings that wait for the same turn are one round. A bot cannot overrule a person's `merge`. */
function admitsBot(record: IssueRecord, pull: PullRequest, moment: Moment): boolean {
  const { botRounds = 0 } = pull;
  if (pull.authorised || botRounds > BOT_ROUNDS) return false;

  const claimedAt = record.holder?.version ?? 0;
  if (pull.feedback.some(({ source, version }) => source === 'bot' && version > claimedAt)) {
    return true;
  }

  pull.botRounds = botRounds + 1;
  if (botRounds < BOT_ROUNDS) return true;

  const text =
    `The agent has had ${BOT_ROUNDS} rounds of findings from review bots here, so it leaves ` +
    'further ones to you. To have one dealt with, reply to it.';
  post(record, moment, { kind: 'comment', text, pull: pull.number });
  return false;
}
