// What a comment means, given what its author could see when they wrote it.

import type { Comment } from '../../core/ports/forge.js';
import { keyOfRound } from '../../core/projection.js';
import type { Round } from '../../core/question.js';
import type { IssueRecord } from '../../core/record.js';
import { prReview } from '../../core/steps/pr-review.js';
import { newWords, readReply, type Reading } from '../../text/reply/read-reply.js';
import type { OwnComments } from '../projection/own-comments.js';
import { replyContext } from '../record/apply-reply.js';
import { unreadState } from './seen-comments.js';

export function readInPlace(record: IssueRecord, comment: Comment, own: OwnComments): Reading {
  if (unreadState(record, comment) === 'edited') {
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
    (each) => each.event === 'claimed' && each.detail === prReview.name,
  );
  return !!review && comment.updatedAt < review.at.slice(0, 19);
}

/** How it reads with no question in view: as a use of `/shipper`, or else as `ignored`. */
export function readAlone({ body }: Comment, own: OwnComments): Reading {
  const nothingAsked = { questions: [], earlierRound: false, listening: false, asked: false };
  return readReply(body, { ...nothingAsked, ownComments: bodiesOf(own) });
}

function bodiesOf(own: OwnComments): string[] {
  return [...own.values()].flat().map(({ body }) => body);
}
