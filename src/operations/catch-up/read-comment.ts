// What a comment means, given what its author could see when they wrote it.

import { wordsOnPull } from '../../core/inbox/inbox.js';
import { isPlain, type Message } from '../../core/inbox/messages.js';
import { keyOfRound } from '../../core/projection/projection.js';
import { canOverturn } from '../../core/questions/assumptions.js';
import type { Round } from '../../core/questions/question.js';
import { openQuestions, standingRound, stateOf } from '../../core/questions/rounds.js';
import type { IssueRecord } from '../../core/record/record.js';
import { newWords, type Reading, readReply } from '../../text/reply/read-reply.js';
import type { OwnComments } from '../projection/own-comments.js';
import { replyContext } from '../record/apply-reply.js';
import { unreadState } from './seen-comments.js';

export function readInPlace(record: IssueRecord, comment: Message, own: OwnComments): Reading {
  if (unreadState(record, comment) === 'edited') {
    const words = newWords(comment.body, bodiesOf(own));
    if (!words) return { outcome: 'ignored', reason: 'It has no words left.' };
    return { outcome: 'note', note: `(An earlier reply, edited. It now reads:)\n\n${words}` };
  }

  const alone = mayAnswer(record, comment) ? undefined : readAlone(comment, own);
  const isTalk = alone?.outcome === 'ignored';
  if (isTalk && !(isPlain(comment) && canOverturn(record))) return alone;

  const rounds = record.rounds.filter((round) => wasAsked(round, comment, own));
  const seen = { rounds, posted: bodiesOf(own) };
  const context = replyContext(record, comment.author, seen);
  const reading = readReply(comment.body, { ...context, onPull: comment.on !== record.id });
  return isTalk && reading.outcome !== 'answers' ? alone : reading;
}

/**
 * Whether it can be about the questions without naming Shipper. A review's numbered list is no answer,
 * and nor is talk on the pull request once the worker has its answers.
 */
export function mayAnswer(record: IssueRecord, message: Message): boolean {
  if (isPlain(message) && message.on === record.id) return true;

  const questions = standingRound(record)?.questions ?? [];
  if (!questions.some((asked) => ['open', 'answered'].includes(stateOf(record, asked)))) {
    return false;
  }

  const opener = message.inline?.opener;
  return (
    isPlain(message) || (!!opener && wordsOnPull(record).some(({ thread }) => thread === opener))
  );
}

export function sawOpenQuestion(record: IssueRecord, message: Message, own: OwnComments): boolean {
  const round = standingRound(record);
  if (!round || openQuestions(record).length === 0) return false;

  return mayAnswer(record, message) && wasAsked(round, message, own);
}

/** On the pull request, words about an assumption get a turn like any others. */
export function sawAssumption(record: IssueRecord, message: Message, own: OwnComments): boolean {
  if (!isPlain(message) || message.on !== record.id || !canOverturn(record)) return false;

  return record.rounds.some(
    (round) =>
      round.questions.some(({ answer }) => answer?.assumed) && wasAsked(round, message, own),
  );
}

/** Nobody answers what was asked after they wrote. GitHub's order needs no two clocks to agree. */
function wasAsked(round: Round, message: Message, own: OwnComments): boolean {
  const [question] = own.get(keyOfRound(round)) ?? [];

  if (question && isPlain(message)) return question.id < message.id;
  return message.createdAt >= (question?.createdAt ?? round.askedAt).slice(0, 19);
}

/** How it reads with no question in view: as a use of `/shipper`, or else as `ignored`. */
export function readAlone({ body }: Message, own: OwnComments): Reading {
  const nothingAsked = { questions: [], earlierRound: false, listening: false, asked: false };
  return readReply(body, { ...nothingAsked, ownComments: bodiesOf(own) });
}

export function bodiesOf(own: OwnComments): string[] {
  return [...own.values()].flat().map(({ body }) => body);
}
