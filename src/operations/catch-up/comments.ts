// Acts on the comments written or edited since the cursor: in order, each once, all in one write.

import { endsHolder, onlyLooks, startsWork, type Command } from '../../core/commands.js';
import type { Handling } from '../../core/cursor.js';
import type { CommandFacts } from '../../core/force-stop.js';
import type { Comment, Tracker } from '../../core/ports/forge.js';
import type { IssueRecord } from '../../core/record.js';
import { Refusal } from '../../core/refusal.js';
import { post, type Moment, type Transition } from '../../core/transition.js';
import { proceed } from '../../core/transitions/proceed.js';
import { mentionsShipper } from '../../text/reply/mentions-shipper.js';
import type { Reading } from '../../text/reply/read-reply.js';
import type { Context } from '../context.js';
import { ownComments, type OwnComments } from '../projection/own-comments.js';
import { gatherFacts } from '../record/apply-command.js';
import { applyReading } from '../record/apply-reply.js';
import { lastForkPush, unlessOvertaken } from './fork-push.js';
import { readAlone, readInPlace } from './read-comment.js';
import { isInDoubt, markSeen, unreadState } from './seen-comments.js';

export interface Thread {
  /** The record as it was before the comments were fetched. */
  before: IssueRecord;
  /** The issue's own comments. */
  comments: Comment[];
  onPull: Comment[];
  own: OwnComments;
  /** The new ones, here and on the pull request. */
  fresh: { comment: Comment; mayCommand: boolean }[];
  commands: Command[];
  onlyLooks: boolean;
  /** When the first of the commands that start work was written. */
  startedAt?: string;
  onlyStops: boolean;
}

export async function readThread(
  tracker: Tracker,
  record: IssueRecord,
  comments: Comment[],
): Promise<Thread> {
  const pull = record.pullRequest?.number;
  const onPull = pull === undefined || pull === record.id ? [] : await tracker.comments(pull);
  const own = await ownComments(tracker, record.projection, comments);

  // Until questions have been asked, only a comment that names Shipper can be meant for it.
  const hasAsked = record.rounds.length > 0 || record.holder !== undefined;
  const candidates = [...comments, ...onPull]
    .filter((comment) => unreadState(record, comment))
    .filter(({ body, on }) => mentionsShipper(body) || (hasAsked && on === record.id))
    .sort((a, b) => a.id - b.id);

  const fresh: Thread['fresh'] = [];
  for (const comment of candidates) {
    fresh.push({ comment, mayCommand: await tracker.canWrite(comment.author) });
  }

  const readings = fresh.map(({ comment }) => readAlone(comment, own));
  const commands = readings.flatMap((each) => (each.outcome === 'command' ? each.commands : []));

  return {
    before: record,
    comments,
    onPull,
    own,
    fresh,
    commands,
    onlyLooks: fresh.length > 0 && readings.every(isLook),
    onlyStops: commands.length > 0 && commands.every(endsHolder),
    startedAt: fresh.find((_, index) => isStart(readings[index]))?.comment.updatedAt,
  };
}

function isLook(reading: Reading): boolean {
  return reading.outcome === 'command' && !reading.also && reading.commands.every(onlyLooks);
}

function isStart(reading: Reading | undefined): boolean {
  return reading?.outcome === 'command' && reading.commands.some(startsWork);
}

export async function applyComments(
  context: Context,
  record: IssueRecord,
  thread: Thread,
): Promise<Transition> {
  const facts = await gatherFacts(context, record, thread.commands);
  const pushedAt = thread.fresh.length > 0 ? await lastForkPush(context, record) : undefined;

  return (draft, moment) => {
    for (const { comment, mayCommand } of thread.fresh) {
      // Another run, or a hosted bot, may have got there first.
      if (!unreadState(draft, comment) || isInDoubt(comment, thread.before, draft)) continue;

      const handling = mayCommand
        ? applyComment(draft, comment, { thread, facts, pushedAt }, moment)
        : refuseOutsider(draft, comment, thread, moment);
      markSeen(draft, comment, handling);
      proceed(draft, moment);
    }
  };
}

function applyComment(
  record: IssueRecord,
  comment: Comment,
  { thread, facts, pushedAt }: { thread: Thread; facts: CommandFacts; pushedAt?: string },
  moment: Moment,
): Handling {
  const inPlace = readInPlace(record, comment, thread.own);
  const reading = unlessOvertaken(inPlace, comment.updatedAt, pushedAt);
  if (reading.outcome === 'ignored') {
    return unreadState(record, comment) === 'edited' ? 'accepted' : 'passed';
  }

  const by = { name: comment.author, origin: 'comment' as const };
  const results = applyReading(record, { reading, by, facts }, moment);
  const taken = results.some((result) => !(result instanceof Refusal));

  const replies = results.flatMap((result) => {
    if (result instanceof Refusal) return [result.message];
    return result.needsComment ? [result.text] : [];
  });
  if (replies.length > 0) replyTo(record, comment, replies.join('\n\n'), moment);
  else post(record, moment, { kind: 'reaction', comment: comment.id });

  if (reading.outcome === 'command') return 'done';
  return taken ? 'accepted' : 'passed';
}

/** Each person is told once, so that an outsider cannot make Shipper fill the thread. */
function refuseOutsider(
  record: IssueRecord,
  comment: Comment,
  thread: Thread,
  moment: Moment,
): Handling {
  const { toldOutsiders } = record.cursor;
  const isForShipper = readAlone(comment, thread.own).outcome !== 'ignored';
  if (!isForShipper || toldOutsiders.includes(comment.author)) return 'done';

  toldOutsiders.push(comment.author);
  replyTo(
    record,
    comment,
    'only people with write access to this repository can command or answer Shipper, so nothing ' +
      'was done. A maintainer can point the agent to your comment.',
    moment,
  );
  return 'done';
}

function replyTo(record: IssueRecord, { on, author }: Comment, text: string, moment: Moment): void {
  post(record, moment, {
    kind: 'comment',
    text,
    mention: author,
    pull: on === record.id ? undefined : on,
  });
}
