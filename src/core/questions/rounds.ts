// Rounds of questions: which are open, and which answers the worker has yet to read.

import { mergesOf } from '../issues/ending.js';
import type { IssueRecord } from '../record/record.js';
import type { Session } from '../runs/run.js';
import type { AskedQuestion, Round } from './question.js';

export type QuestionState = 'open' | 'answered' | 'assumed' | 'closed';

/** The conversation of the step that is under way, or that was left unfinished. */
export function sessionOf({ sessions }: IssueRecord): Session | undefined {
  return sessions.at(-1);
}

/** The latest round of the current session, unless it was withdrawn. */
export function standingRound(record: IssueRecord): Round | undefined {
  const round = record.rounds.at(-1);
  return round && round.session === sessionOf(record)?.id && !round.withdrawn ? round : undefined;
}

export function openQuestions(record: IssueRecord): AskedQuestion[] {
  return standingRound(record)?.questions.filter((asked) => !asked.answer) ?? [];
}

export function questionNumbered(record: IssueRecord, number: number): AskedQuestion | undefined {
  return record.rounds.flatMap((round) => round.questions).find((asked) => asked.number === number);
}

/** A gate is a question that a plain yes settles, with no agent. Its first option is that yes. */
export function isGate({ own }: Round): boolean {
  return own === 'approval' || own === 'ending';
}

/** Those since the merge that ended the pass before this one. */
export function roundsOfPass(record: IssueRecord): Round[] {
  const before = mergesOf(record).at(record.stage === 'merged' ? -2 : -1);

  return record.rounds.filter(({ version }) => !before || version > before.version);
}

/**
 * An `answered` question can still be answered differently: no worker has had its answer yet. So
 * can an `assumed` one, although the work has gone on.
 */
export function stateOf(record: IssueRecord, asked: AskedQuestion): QuestionState {
  const past = asked.answer?.assumed ? 'assumed' : 'closed';
  if (!standingRound(record)?.questions.includes(asked)) return past;
  if (!asked.answer) return 'open';

  const reached = Math.max(record.readThrough, record.holder?.version ?? 0);
  return asked.answer.version > reached ? 'answered' : past;
}

export function hasUnreadAnswer(record: IssueRecord): boolean {
  const questions = standingRound(record)?.questions ?? [];
  return questions.some(({ answer }) => answer && answer.version > record.readThrough);
}
