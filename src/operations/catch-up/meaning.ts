// Whom a message is for: Shipper, the agent that deals with feedback, or nobody.

import { type Command, startsWork } from '../../core/commands/commands.js';
import { isPlain, type Message } from '../../core/inbox/messages.js';
import type { PullConversation } from '../../core/ports/snapshot.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Settings } from '../../settings/schema.js';
import { type Reading, wordsBesideCommands } from '../../text/reply/read-reply.js';
import { isSmallTalk } from '../../text/reply/small-talk.js';
import type { OwnComments } from '../projection/own-comments.js';
import {
  bodiesOf,
  mayAnswer,
  readInPlace,
  sawAssumption,
  sawOpenQuestion,
} from './read-comment.js';
import { readReporterReply, type ReporterReply } from './reporter-reply.js';
import { unreadState } from './seen-comments.js';

export interface Surroundings {
  own: OwnComments;
  pull?: PullConversation;
  listen: Settings['pullRequests']['listen'];
}

/** What it would mean from someone with write access. */
export interface Meaning {
  reading: Reading;
  /** It gets a turn on the pull request, before any command in it is carried out. */
  isFeedback: boolean;
  /** It tries to command or answer Shipper, and is not just talk that the agent should hear. */
  isAttempt: boolean;
  /** All that it can mean from a reporter who has no write access. */
  fromReporter?: ReporterReply;
}

export function meaningOf(record: IssueRecord, message: Message, around: Surroundings): Meaning {
  const reading = readInPlace(record, message, around.own);
  const isAttempt = reading.outcome !== 'ignored';
  const fromReporter = readReporterReply(record, message, { reading, own: around.own });
  const nothingMore = { reading, isFeedback: false, isAttempt, fromReporter };
  if (record.contribution || unreadState(record, message) === 'edited') return nothingMore;

  const words = wordsBesideCommands(message.body, bodiesOf(around.own));
  const saysSomething = words !== '' && !isSmallTalk(words);

  const mayBeReply = [sawOpenQuestion, sawAssumption].some((saw) =>
    saw(record, message, around.own),
  );

  // A closed issue takes no note. As feedback, the words wait until it is reopened.
  const isClosed = record.stage === 'closed';
  const isOnPull = isOnOpenPull(record, message, around);
  if (!isAttempt && saysSomething && mayBeReply && !(isClosed && isOnPull)) {
    return { ...nothingMore, reading: { outcome: 'note', note: words } };
  }
  if ((isAttempt && isClosed) || !isOnPull) return nothingMore;

  const isObjection = message.review === 'changes_requested';
  switch (reading.outcome) {
    case 'ignored': {
      const isHeard = around.listen === 'all' || !isPlain(message);
      return { ...nothingMore, isFeedback: isObjection || (isHeard && saysSomething) };
    }
    case 'command': {
      const isUnheard = !reading.also && saysSomething && reading.commands.every(goesOn);
      return { ...nothingMore, isFeedback: isUnheard || (isObjection && !reading.also) };
    }
    case 'note':
      // As feedback, it keeps the lines that it is about.
      if (isPlain(message) || reading.onlyAsks || mayAnswer(record, message)) return nothingMore;
      return {
        reading: { outcome: 'ignored', reason: 'It is feedback.' },
        isFeedback: true,
        isAttempt,
      };
    default:
      return { ...nothingMore, isFeedback: isObjection };
  }
}

export function matters({ reading, isFeedback, fromReporter }: Meaning): boolean {
  return isFeedback || !!fromReporter || reading.outcome !== 'ignored';
}

function isOnOpenPull(record: IssueRecord, { on, review }: Message, { pull }: Surroundings) {
  const isOpen = pull?.state === 'open' && record.stage !== 'merged';
  return isOpen && on === record.pullRequest?.number && review !== 'dismissed';
}

/** Words beside a command that holds work back are its reason, and must not start a turn. */
function goesOn(command: Command): boolean {
  return command.verb === 'merge' || startsWork(command);
}
