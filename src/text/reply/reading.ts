import type { Command } from '../../core/commands/commands.js';
import type { Answer, Question, Round } from '../../core/questions/question.js';
import type { QuestionState } from '../../core/questions/rounds.js';

export interface KnownQuestion {
  number: number;
  question: Question;
  /** Which of Shipper's own questions it is, if any. */
  own?: Round['own'];
  /** `answered` has not reached the worker yet. `closed` and `assumed` have, or were withdrawn. */
  state: QuestionState;
}

export interface ReplyContext {
  /** The reply is on the pull request, and not in the issue. */
  onPull?: boolean;
  /** Every question ever asked on the issue. */
  questions: KnownQuestion[];
  /** The issue had a round before the latest one. */
  earlierRound: boolean;
  /** The session that asked is still going on, so words can be meant for it with nothing open. */
  listening: boolean;
  /** The author is the person who was asked. */
  asked: boolean;
  /** The Markdown of Shipper's own comments in the thread. */
  ownComments: string[];
}

export interface Answers {
  outcome: 'answers';
  answers: Record<number, Answer>;
  /** The words around the answers, which do not wake the worker. */
  note?: string;
}

export interface Refused {
  outcome: 'refused';
  /** Markdown for a short reply: the cause and an example. */
  reason: string;
}

export interface NoteReading {
  outcome: 'note';
  note: string;
  /** It came with `ask`. */
  onlyAsks?: true;
}

/** What a comment's words amount to, apart from its commands. */
export type WordsReading = Answers | NoteReading | Refused;

export type Reading =
  | { outcome: 'command'; commands: Command[]; also?: WordsReading }
  | WordsReading
  | { outcome: 'ignored'; reason: string };
