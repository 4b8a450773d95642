// A round as an MCP client sees it: one batch at a time, with ids that count from 0 in each.

import type { IssueRecord } from '../record/record.js';
import { Refusal, type RefusalCode } from '../refusal.js';
import type { AskedQuestion, Round } from './question.js';
import { openQuestions, standingRound } from './rounds.js';

export type BatchQuestion = AskedQuestion & { id: string };

export interface Batch {
  round: Round;
  /** Made of the numbers of the issue and of its first question, so no other batch has it. */
  id: string;
  /** Those with an answer keep their place, so that no id moves. */
  questions: BatchQuestion[];
  open: BatchQuestion[];
  /** How many more batches of this round wait behind it. */
  behind: number;
}

/** The first batch that has an open question. */
export function currentBatch(record: IssueRecord): Batch | undefined {
  const round = standingRound(record);
  const [first, ...others] = new Set(openQuestions(record).map(({ batch }) => batch));
  if (!round || first === undefined) return undefined;

  const questions = round.questions
    .filter(({ batch }) => batch === first)
    .map((asked, index) => ({ ...asked, id: String(index) }));
  const open = questions.filter(({ answer }) => !answer);

  const id = `batch-${record.id}-${questions[0]?.number ?? 0}`;
  return { round, id, questions, open, behind: others.length };
}

export function isCompact({ round }: Batch): boolean {
  return round.confirm_unvetoed !== undefined;
}

/** A session that has ended is still named by the rounds that it asked. */
export function holdsSession({ sessions, rounds, history }: IssueRecord, id: string): boolean {
  return (
    sessions.some((session) => session.id === id) ||
    [...rounds, ...history].some((entry) => entry.session === id)
  );
}

/** A refusal whose facts a program can read without parsing its message. */
export class DetailedRefusal extends Refusal {
  constructor(
    code: RefusalCode,
    message: string,
    readonly details: Record<string, unknown>,
  ) {
    super(code, message);
  }
}

/** A caller's own word, on one line and of a length that a message can carry. */
export function cited(word: string): string {
  return JSON.stringify(word.length > 300 ? `${word.slice(0, 300)}…` : word);
}
