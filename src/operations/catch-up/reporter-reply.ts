// Whether a message gives facts that its author was asked for as the issue's reporter.

import type { Message } from '../../core/inbox/messages.js';
import { factsWantedFrom } from '../../core/questions/reporter.js';
import type { IssueRecord } from '../../core/record/record.js';
import { type Reading, wordsBesideCommands } from '../../text/reply/read-reply.js';
import { isPleasantry } from '../../text/reply/small-talk.js';
import type { OwnComments } from '../projection/own-comments.js';
import { bodiesOf, sawOpenQuestion } from './read-comment.js';

export interface ReporterReply {
  words: string;
  numbers: number[];
}

/** A reply that names no question is for all of theirs. */
export function readReporterReply(
  record: IssueRecord,
  message: Message,
  { reading, own }: { reading: Reading; own: OwnComments },
): ReporterReply | undefined {
  const wanted = factsWantedFrom(record, message.author);
  if (wanted.length === 0 || !sawOpenQuestion(record, message, own)) return undefined;

  const words = wordsBesideCommands(message.body, bodiesOf(own));
  const named = reading.outcome === 'answers' ? reading.answers : undefined;
  const numbers = wanted.filter((number) => !named || number in named);

  return words && !isPleasantry(words) && numbers.length > 0 ? { words, numbers } : undefined;
}
