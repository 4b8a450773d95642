// How words get into the inbox: what they need, and whether they start an agent.

import { LIMITS } from '../limits.js';
import { askForStep, isShipping, returnToReady } from '../pipeline/goal.js';
import { refuseFinal } from '../pipeline/stages.js';
import { ask, isAgentStep, prRemediate, writesCode } from '../pipeline/steps.js';
import { factsOf } from '../pulls/facts.js';
import type { PullRequest } from '../pulls/pull-request.js';
import { standingRound } from '../questions/rounds.js';
import type { Actor } from '../record/actor.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment, post } from '../record/transition.js';
import { Refusal } from '../refusal.js';
import { stepUnderWay } from '../runs/queue.js';
import { hasFailed } from '../runs/run.js';
import { revisableDocument } from './ask.js';
import { type InboxEntry, isFromPerson, type Said, type SpokenAt } from './entry.js';
import { addEntry, awaitingFix, awaitingReply, notesFor } from './inbox.js';

export interface Words extends SpokenAt {
  text: string;
  by: Actor;
  /** They came with `ask`, so they may change nothing. */
  onlyAsks?: boolean;
  /** They are known to ask for a change to work that is done. */
  wantsChange?: boolean;
  /** Why an agent decided this on the person's behalf. */
  reason?: string;
}

/** A bot that reviews every push can always find something more. */
export const BOT_ROUNDS = 3;

const QUESTION_MARK = /[?？؟]/;

export function receiveNote(record: IssueRecord, words: Words, moment: Moment): InboxEntry {
  const entry = addNote(record, words, needOf(record, words), moment);
  const { contribution, pullRequest: pull, run } = record;

  const hasReader = stepUnderWay(record) && notesFor(record).includes(entry);
  if (entry.needs === 'change' && pull && !hasReader) askForFix(record, words.by);
  if (awaitingReply(record).includes(entry)) {
    if (run?.step === ask.name && hasFailed(run)) delete record.run;
    if (contribution?.fork && pull) contribution.fork.commit = pull.head;
  }
  return entry;
}

function needOf(record: IssueRecord, words: Words): InboxEntry['needs'] {
  const { onlyAsks, wantsChange, text } = words;
  const step = stepUnderWay(record);
  const agent = step && isAgentStep(step) && standingRound(record)?.own !== 'findings' && step;

  // Only `fix` and `ship` add commits to a pull request that Shipper did not open.
  if (onlyAsks || (record.contribution && !isShipping(record))) return agent ? 'reading' : 'reply';

  const isAboutQuestion = agent && record.run?.status === 'awaiting_answer' && !wantsChange;
  if (isAboutQuestion) return writesCode(agent) ? 'change' : 'reading';
  if (agent || record.pullRequest) return 'change';

  // After a failure or during a pause, a note is guidance for the step that is held up.
  const isResting = !step && !record.pause && !hasFailed(record.interrupted ?? record.run);
  if (isResting && revisableDocument(record)) return 'revision';

  return QUESTION_MARK.test(text) && !wantsChange ? 'reply' : 'change';
}

export function addNote(
  record: IssueRecord,
  { text, by, pull, thread, comment, reason, onlyAsks }: Words,
  needs: InboxEntry['needs'],
  moment: Moment,
): InboxEntry {
  if (record.stage !== 'merged' || !onlyAsks) refuseFinal(record);
  refuseOversized(text, 'note');
  if (!text.trim()) throw new Refusal('invalid_input', 'The note is empty. Give it some words.');

  if (needs !== 'nothing') log(record, moment, { event: 'note', by: by.name });

  const id = `note-${record.inbox.filter(({ source }) => source === 'note').length + 1}`;
  const author = { author: by.name, origin: by.origin, reason };
  const where = { pull, thread, comment, addressed: true };
  return addEntry(record, { id, source: 'note', body: text, ...author, ...where }, needs, moment);
}

/** For what a person or a listed bot has written on Shipper's own pull request. */
export function receiveFeedback(record: IssueRecord, said: Said, moment: Moment): void {
  const pull = record.pullRequest;
  if (!pull || record.contribution || hasHeard(record, said.id)) return;

  if (said.source === 'bot' && !admitsBot(record, pull, moment)) {
    record.cursor.comments[said.id] = { handling: 'done' };
    return;
  }

  addFeedback(record, said, moment);
  if (said.source === 'review') pull.statusSince ??= moment.now;
  if (isFromPerson(said)) askForFix(record, { name: said.author ?? '', origin: 'event' });
}

/** A contribution's reviews are its author's business, until `fix` or `ship` hands them over. */
export function adoptReviews(record: IssueRecord, open: Said[], moment: Moment): void {
  for (const said of open) if (!hasHeard(record, said.id)) addFeedback(record, said, moment);
}

export function addFeedback(record: IssueRecord, said: Said, moment: Moment): void {
  addEntry(record, said, 'change', moment);
  log(record, moment, { event: 'feedback', by: said.author, detail: said.id });
}

/** Whether the record has this review or inline comment, or has passed it over for good. */
export function hasHeard({ inbox, cursor }: IssueRecord, key: string): boolean {
  return cursor.comments[key]?.handling === 'done' || inbox.some(({ id }) => id === key);
}

/** A person expects a response, whether or not the issue is being shipped, and after a failure too. */
function askForFix(record: IssueRecord, by: Actor): void {
  if (record.holder?.stop) return;

  returnToReady(record, by);
  askForStep(record, prRemediate.name, record.goal?.by ?? by);
}

/** Findings that wait for the same turn are one round. A bot cannot overrule a person's `merge`. */
function admitsBot(record: IssueRecord, pull: PullRequest, moment: Moment): boolean {
  const { botRounds = 0 } = pull;
  if (factsOf(record).agreedBy || botRounds > BOT_ROUNDS) return false;

  // One that an agent has had, and left unanswered, is of an earlier round.
  const givenThrough = record.holder?.version ?? record.readThrough;
  const waiting = awaitingFix(record).filter((entry) => entry.pull === pull.number);
  if (waiting.some(({ source, version }) => source === 'bot' && version > givenThrough)) {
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

export function refuseOversized(text: string, what: string): void {
  if (text.length <= LIMITS.replyCharacters) return;

  throw new Refusal(
    'too_large',
    `The ${what} has ${text.length} characters, and the limit is ${LIMITS.replyCharacters}. ` +
      'Nothing was stored. Shorten it, or point to a file in the repository.',
  );
}
