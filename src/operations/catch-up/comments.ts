// Acts on what was written or edited since the cursor: in order, each once, all in one write.

import { type Command, endsHolder, onlyLooks, startsWork } from '../../core/commands/commands.js';
import type { Said } from '../../core/inbox/entry.js';
import { inOrder, isReviewBot, type Message, messagesOn } from '../../core/inbox/messages.js';
import { receiveFeedback } from '../../core/inbox/receive.js';
import { proceed } from '../../core/pipeline/proceed.js';
import { isFinal } from '../../core/pipeline/stages.js';
import type { Comment, Tracker } from '../../core/ports/forge.js';
import type { PullConversation, PullSnapshot } from '../../core/ports/snapshot.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Transition } from '../../core/record/transition.js';
import { mentionsShipper } from '../../text/reply/mentions-shipper.js';
import type { Reading } from '../../text/reply/read-reply.js';
import type { Context } from '../context.js';
import { ownComments } from '../projection/own-comments.js';
import { gatherFacts } from '../record/apply-command.js';
import { botFindings } from '../record/open-reviews.js';
import { recordOf, transact } from '../record/transact.js';
import { applyMessage, hearOutsider } from './apply-message.js';
import { readPushes } from './later-push.js';
import { matters, type Meaning, meaningOf, type Surroundings } from './meaning.js';
import { readAlone } from './read-comment.js';
import { isInDoubt, markSeen, unreadState } from './seen-comments.js';

export interface Thread extends Surroundings {
  /** The record as it was before the comments were fetched. */
  before: IssueRecord;
  /** The issue's own comments. */
  comments: Comment[];
  /** The new ones. Access is not looked up for words that would be ignored from anyone. */
  fresh: { message: Message; mayCommand?: boolean }[];
  fromBots: Said[];
  commands: Command[];
  onlyLooks: boolean;
  /** When the first of the commands that start work was written. */
  startedAt?: string;
  onlyStops: boolean;
}

export async function readThread(
  { settings }: Context,
  tracker: Tracker,
  record: IssueRecord,
  comments: Comment[],
  known?: PullConversation,
): Promise<Thread> {
  const { listen, reviewBots } = settings.pullRequests;
  const number = record.pullRequest?.number;
  const pull = number === undefined ? undefined : (known ?? (await tracker.conversation(number)));

  // A contribution's own comments are those of its pull request.
  const onPull = pull && number !== record.id ? pull.comments : [];
  const own = await ownComments(tracker, record.projection, [...comments, ...onPull]);
  const around = { own, pull, listen };

  // Until questions have been asked, only a comment that names Shipper can be meant for it.
  const hasAsked = record.rounds.length > 0 || record.holder !== undefined;
  const all = [...comments, ...(pull ? messagesOn({ ...pull, comments: onPull }) : [])];
  const candidates = inOrder(all)
    .filter((message) => unreadState(record, message) && !isReviewBot(message, reviewBots))
    .filter(({ hidden, body }) => !hidden || mentionsShipper(body))
    .filter(({ body, on }) => hasAsked || on !== record.id || mentionsShipper(body));

  const fresh = await withAccess(tracker, candidates, (message) =>
    meaningOf(record, message, around),
  );

  const readings = fresh.map(({ message }) => readAlone(message, own));
  const commands = readings.flatMap((each) => (each.outcome === 'command' ? each.commands : []));
  const heedsBots = pull?.state === 'open' && !record.contribution && !isFinal(record.stage);

  return {
    ...around,
    before: record,
    comments,
    fresh,
    fromBots: heedsBots ? await botFindings(tracker, pull, { reviewBots, record }) : [],
    commands,
    onlyLooks: fresh.length > 0 && readings.every(isLook),
    onlyStops: commands.length > 0 && commands.every(endsHolder),
    startedAt: fresh.find((_, index) => isStart(readings[index]))?.message.updatedAt,
  };
}

/** Whoever names Shipper is asked about alone. Bystanders, who can be many, are asked about together. */
async function withAccess(
  tracker: Tracker,
  messages: Message[],
  meaningOf: (message: Message) => Meaning,
): Promise<Thread['fresh']> {
  const meant = messages.map((message) => ({ message, meaning: meaningOf(message) }));
  const bystanders = meant.filter(({ meaning }) => matters(meaning) && !meaning.isAttempt);
  const logins = [...new Set(bystanders.map(({ message }) => message.author))];
  const writers = logins.length > 0 ? await tracker.writersAmong(logins) : [];

  const fresh: Thread['fresh'] = [];
  for (const { message, meaning } of meant) {
    const { author } = message;
    const mayCommand = meaning.isAttempt
      ? await tracker.canWrite(author)
      : writers.includes(author);
    fresh.push({ message, mayCommand: matters(meaning) ? mayCommand : undefined });
  }
  return fresh;
}

function isLook(reading: Reading): boolean {
  return reading.outcome === 'command' && !reading.also && reading.commands.every(onlyLooks);
}

function isStart(reading: Reading | undefined): boolean {
  return reading?.outcome === 'command' && reading.commands.some(startsWork);
}

/**
 * `feedback` takes what comes before the first command, answer or note. It goes ahead of the look at
 * CI, so that a pull request with new feedback is not first announced as ready. `rest` goes after.
 */
export async function applyComments(
  context: Context,
  record: IssueRecord,
  thread: Thread,
): Promise<Record<'feedback' | 'rest', Transition>> {
  const facts = await gatherFacts(context, record, thread.commands);
  const pushes = await readPushes(context, record, thread);

  function apply(onlyFeedback: boolean): Transition {
    return (draft, moment) => {
      for (const { message, mayCommand } of thread.fresh) {
        // Another run, or a hosted bot, may have got there first.
        if (!unreadState(draft, message) || isInDoubt(message, thread.before, draft)) continue;

        // If it has only now come to matter, the next look finds out whose it is.
        const meaning = meaningOf(draft, message, thread);
        if (mayCommand === undefined && matters(meaning)) continue;

        // It stays unread, so that it gets its turn if the issue is reopened.
        if (mayCommand && meaning.isFeedback && draft.stage === 'closed') continue;
        if (onlyFeedback && mayCommand && meaning.reading.outcome !== 'ignored') return;

        const handle = mayCommand === false ? hearOutsider : applyMessage;
        markSeen(draft, message, handle(draft, { message, meaning, facts, pushes }, moment));
        if (!onlyFeedback) proceed(draft, moment);
      }
    };
  }

  const feedback: Transition = (draft, moment) => {
    if (!thread.onlyLooks && draft.pullRequest?.number === thread.pull?.number) {
      for (const finding of thread.fromBots) receiveFeedback(draft, finding, moment);
    }
    apply(true)(draft, moment);
  };
  return { feedback, rest: apply(false) };
}

/**
 * The part of catching up that reads people's words, for a holder that has to know the latest.
 * Gives the pull request, if the same request showed it and it is still as fresh.
 */
export async function hearComments(
  context: Context,
  id: number,
): Promise<PullSnapshot | undefined> {
  const { tracker } = await context.forge();
  if (!tracker) return undefined;

  const record = await recordOf(context, id);
  const { comments = [], pull } =
    (await tracker.issueConversation(id, record.pullRequest?.number)) ?? {};
  const thread = await readThread(context, tracker, record, comments, pull);
  if (thread.fresh.length === 0) return pull;

  await transact(context, id, (await applyComments(context, record, thread)).rest);
  return undefined;
}
