// Acts on the comments written or edited since the cursor: in order, each once, all in one write.

import type { Command } from '../core/command.js';
import type { Scene } from '../core/force-stop.js';
import type { Comment, Tracker } from '../core/ports/forge.js';
import { keyOfRound } from '../core/projection.js';
import type { Round } from '../core/question.js';
import type { IssueRecord } from '../core/record.js';
import { Refusal } from '../core/refusal.js';
import { post, type Moment, type Transition } from '../core/transition.js';
import { proceed } from '../core/transitions/proceed.js';
import { mentionsShipper } from '../text/reply/mentions-shipper.js';
import { newWords, readReply, type Reading } from '../text/reply/read-reply.js';
import type { Context } from './context.js';
import { endsHolder, onlyLooks, sceneFor } from './obey.js';
import { replyContext, takeReading } from './reply.js';
import { isInDoubt, markSeen, noveltyOf, ownComments, type Fate } from './thread.js';

export interface Thread {
  /** The record as it was before the comments were fetched. */
  before: IssueRecord;
  /** The issue's own comments. */
  comments: Comment[];
  onPull: Comment[];
  own: Map<string, Comment[]>;
  /** The new ones, here and on the pull request. */
  fresh: { comment: Comment; mayCommand: boolean }[];
  commands: Command[];
  onlyLooks: boolean;
  /** When the first of the commands that start work was written. */
  startedAt?: string;
  onlyStops: boolean;
}

export async function readThread(tracker: Tracker, record: IssueRecord): Promise<Thread> {
  const pull = record.pullRequest?.number;
  const comments = await tracker.comments(record.id);
  const onPull = pull === undefined ? [] : await tracker.comments(pull);
  const own = await ownComments(tracker, record.projection, comments);

  // Until questions have been asked, only a comment that names Shipper can be meant for it.
  const hasAsked = record.rounds.length > 0 || record.holder !== undefined;
  const candidates = [...comments, ...onPull]
    .filter((comment) => noveltyOf(record, comment))
    .filter(({ body, on }) => mentionsShipper(body) || (hasAsked && on === record.id))
    .sort((a, b) => a.id - b.id);

  const fresh: Thread['fresh'] = [];
  for (const comment of candidates) {
    fresh.push({ comment, mayCommand: await tracker.canWrite(comment.author) });
  }

  const readings = fresh.map(({ comment }) => readAlone(comment, own));
  const commands = readings.flatMap((each) => (each.outcome === 'command' ? each.commands : []));
  const isLook = (reading: Reading) =>
    reading.outcome === 'command' && !reading.also && reading.commands.every(onlyLooks);

  const areLooks = fresh.length > 0 && readings.every(isLook);
  const onlyStops = commands.length > 0 && commands.every(endsHolder);
  const startedAt = fresh.find((_, index) => startsWork(readings[index]))?.comment.updatedAt;

  return {
    before: record,
    comments,
    onPull,
    own,
    fresh,
    commands,
    onlyLooks: areLooks,
    onlyStops,
    startedAt,
  };
}

function startsWork(reading: Reading | undefined): boolean {
  const verbs = reading?.outcome === 'command' ? reading.commands.map(({ verb }) => verb) : [];
  return verbs.some((verb) => verb === 'groom' || verb === 'advance' || verb === 'ship');
}

export async function hear(
  context: Context,
  record: IssueRecord,
  thread: Thread,
): Promise<Transition> {
  const scene = await sceneFor(context, record, thread.commands);

  return (draft, moment) => {
    for (const { comment, mayCommand } of thread.fresh) {
      // Another run, or a hosted bot, may have got there first.
      if (!noveltyOf(draft, comment)) continue;
      if (isInDoubt(comment, thread.before, draft)) continue;

      const fate = mayCommand
        ? act(draft, { comment, thread, scene }, moment)
        : turnAway(draft, comment, thread, moment);
      markSeen(draft, comment, fate);
      proceed(draft, moment);
    }
  };
}

function act(
  record: IssueRecord,
  { comment, thread, scene }: { comment: Comment; thread: Thread; scene: Scene },
  moment: Moment,
): Fate {
  const reading = readInPlace(record, comment, thread);
  if (reading.outcome === 'ignored') {
    return noveltyOf(record, comment) === 'edited' ? 'accepted' : 'passed';
  }

  const by = { name: comment.author, origin: 'comment' as const };
  const results = takeReading(record, { reading, by, scene }, moment);
  const taken = results.some((result) => !(result instanceof Refusal));

  const replies = results.flatMap((result) => {
    if (result instanceof Refusal) return [result.message];
    return result.news ? [result.text] : [];
  });
  if (replies.length > 0) replyTo(record, comment, replies.join('\n\n'), moment);
  else post(record, moment, { kind: 'reaction', comment: comment.id });

  if (reading.outcome === 'command') return 'done';
  return taken ? 'accepted' : 'passed';
}

/** Each person is told once, so that an outsider cannot make Shipper fill the thread. */
function turnAway(record: IssueRecord, comment: Comment, thread: Thread, moment: Moment): Fate {
  const told = `denied ${comment.author}`;
  if (readAlone(comment, thread.own).outcome === 'ignored' || record.cursor.seen[told])
    return 'done';

  record.cursor.seen[told] = 'done';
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

function readInPlace(record: IssueRecord, comment: Comment, { own }: Thread): Reading {
  if (noveltyOf(record, comment) === 'edited') {
    const words = newWords(comment.body, bodiesOf(own));
    if (!words) return { outcome: 'ignored', reason: 'It has no words left.' };
    return { outcome: 'note', note: `(An earlier reply, edited. It now reads:)\n\n${words}` };
  }

  // Nobody answers what was asked after they wrote. The thread's order needs no two clocks to agree.
  const wasAsked = (round: Round) => {
    const [question] = own.get(keyOfRound(round)) ?? [];
    return question ? question.id < comment.id : comment.createdAt >= round.askedAt.slice(0, 19);
  };
  const seen = { rounds: record.rounds.filter(wasAsked), posted: bodiesOf(own) };

  const isStray = comment.on !== record.id && readAlone(comment, own).outcome === 'ignored';
  if (isStray) return { outcome: 'ignored', reason: 'It is on the pull request, with no command.' };

  const reading = readReply(comment.body, replyContext(record, comment.author, seen));
  if (!isOutdatedMerge(record, comment, reading)) return reading;

  const reason =
    'that was written before the latest commit was reviewed, so nothing was done. ' +
    '`/shipper merge` merges the pull request as it is now.';
  return { outcome: 'refused', reason };
}

/** After an outage a comment is read late, and its author did not agree to what came since. */
function isOutdatedMerge({ history }: IssueRecord, comment: Comment, reading: Reading): boolean {
  if (reading.outcome !== 'command') return false;
  if (!reading.commands.some(({ verb }) => verb === 'merge')) return false;

  const review = history.findLast(
    (each) => each.event === 'claimed' && each.detail === 'pr-review',
  );
  return !!review && comment.updatedAt < review.at.slice(0, 19);
}

/** How it reads with no question in view: as a use of `/shipper`, or else as `ignored`. */
function readAlone({ body }: Comment, own: Thread['own']): Reading {
  const nothingAsked = { questions: [], earlierRound: false, listening: false, asked: false };
  return readReply(body, { ...nothingAsked, ownComments: bodiesOf(own) });
}

function bodiesOf(own: Thread['own']): string[] {
  return [...own.values()].flat().map(({ body }) => body);
}
