// Decision memory. It is read from the records and stored nowhere else.

import type { IssueRecord } from '../record/record.js';
import type { Moment } from '../record/transition.js';
import type { Report } from '../runs/report.js';
import { answerText } from './question.js';

export interface Decision {
  /** `S#42/3` is the answer to question 3 of issue 42, and `S#42/n1` came from a note. */
  id: string;
  issue: number;
  issueTitle: string;
  question: string;
  answer: string;
  by: string;
  /** An agent took it on that person's behalf, and may have given a reason. */
  delegated: boolean;
  reason?: string;
  at: string;
  /** It binds only its own issue. */
  onlyHere?: boolean;
  standing: 'current' | 'superseded' | 'retracted';
}

export function decisionId(issue: number, label: string | number): string {
  return `S#${issue}/${label}`;
}

/** Every decision in these records, newest first. */
export function decisionsIn(records: IssueRecord[]): Decision[] {
  const superseded = new Set(records.flatMap(({ noted }) => noted.map((one) => one.supersedes)));

  return records
    .flatMap((record) => takenIn(record).map((taken) => ({ record, ...taken })))
    .map(({ record, label, ...taken }): Decision => {
      const id = decisionId(record.id, label);
      const retracted = record.retracted.some((retraction) => retraction.label === label);
      const standing = retracted ? 'retracted' : superseded.has(id) ? 'superseded' : 'current';

      return { id, issue: record.id, issueTitle: record.title, ...taken, standing };
    })
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}

/** The decisions that hold every one of the words. */
export function searchDecisions(decisions: Decision[], words: string): Decision[] {
  const wanted = words.toLowerCase().split(/\s+/).filter(Boolean);

  return decisions.filter(({ id, issueTitle, question, answer, by }) => {
    const text = [id, issueTitle, question, answer, by].join('\n').toLowerCase();
    return wanted.every((word) => text.includes(word));
  });
}

function takenIn(record: IssueRecord) {
  const answered = record.rounds
    .filter(({ own }) => !own)
    .flatMap((round) => round.questions)
    .flatMap(({ number, question, answer: given }) => {
      const answer = given && answerText(given);
      if (!answer || given.assumed || given.quoted) return [];

      const { by, at, reason, delegated = false } = given;
      const label = String(number);
      return [{ label, question: question.question, answer, by: by.name, delegated, reason, at }];
    });

  const noted = record.noted.map(({ question, answer, by, reason, at, onlyHere }, index) => ({
    label: `n${index + 1}`,
    question,
    answer,
    by,
    delegated: reason !== undefined,
    ...(reason && { reason }),
    at,
    ...(onlyHere && { onlyHere }),
  }));

  return [...answered, ...noted.filter(({ answer }) => answer !== '')];
}

/** What a worker has understood people to decide in their notes. */
export function noteDecisions(
  record: IssueRecord,
  { decisions = [] }: Report,
  readThrough: number,
  { now }: Moment,
): void {
  const read = record.inbox.filter(
    ({ source, state, version }) =>
      source === 'note' && state !== 'deleted' && version <= readThrough,
  );
  const source = read.findLast(({ needs }) => needs !== 'nothing') ?? read.at(-1);
  if (!source) return;

  for (const { question, answer, supersedes: given } of decisions) {
    const latest = record.noted.findLast((noted) => noted.question === question);
    if (latest?.answer === answer) continue;

    const supersedes = given && /^n?\d+$/.test(given) ? decisionId(record.id, given) : given;
    const { author: by = '', reason, id: entry } = source;
    record.noted.push({ question, answer, by, reason, at: now, supersedes, entry });
  }
}
