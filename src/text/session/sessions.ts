// An issue's sessions, as people name them: by their step, or by their number in the issue.

import type { IssueRecord } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import { nextNonce } from '../../core/runs/holder.js';
import type { Worker } from '../../core/runs/run.js';
import { clockTime, dollars, duration } from '../figures.js';
import { code, shortened } from '../markdown.js';

export interface IssueSession extends Worker {
  /** From 1. */
  number: number;
  isRunning: boolean;
}

const RESULTS: Partial<Record<string, string>> = {
  accept: 'finished',
  ask: 'asked',
  reject: 'sent back',
  fail: 'failed',
  timeout: 'timed out',
};

/** Oldest first. */
export function sessionsOf(record: IssueRecord): IssueSession[] {
  const sessions: IssueSession[] = [];

  for (const worker of [...earlierWorkers(record), ...record.workers]) {
    // The later steps of a job are stored when it has ended, each with that time.
    const previous = sessions.at(-1);
    const follows = previous?.spent && nextNonce(previous.nonce) === worker.nonce;

    sessions.push({
      ...worker,
      startedAt: follows ? endOf(previous) : worker.startedAt,
      number: sessions.length + 1,
      isRunning: record.holder?.nonce === worker.nonce,
    });
  }
  return sessions;
}

/** Releases before 0.3.0 listed only the latest worker. A document still names its own. */
function earlierWorkers(record: IssueRecord): Worker[] {
  const { documents, earlierDocuments = [], workers, history } = record;

  return [...earlierDocuments, ...documents].flatMap(({ saved, step, at }) => {
    const isEarlier = workers.every(
      ({ nonce, startedAt }) => nonce !== saved?.nonce && startedAt >= at,
    );
    if (!saved || !isEarlier) return [];

    const claim = history.findLast(
      (entry) => entry.event === 'claimed' && entry.detail === step && entry.at <= at,
    );
    return { nonce: saved.nonce, place: saved.place, step, startedAt: claim?.at ?? at };
  });
}

export function endOf({ startedAt, spent }: Worker): string {
  return new Date(Date.parse(startedAt) + (spent?.seconds ?? 0) * 1000).toISOString();
}

/** Every session of a step, or the one with a number. With no name, the latest. Never none. */
export function sessionsNamed(record: IssueRecord, name?: string): IssueSession[] {
  const all = sessionsOf(record);
  if (all.length === 0) throw new Refusal('no_log', `No worker has run on S#${record.id} yet.`);
  if (name === undefined) return all.slice(-1);

  const wanted = name.trim().toLowerCase();
  const named = all.filter(({ step, number }) => step === wanted || number === Number(wanted));
  if (named.length > 0) return named;

  const steps = [...new Set(all.map(({ step }) => step))].join(', ');
  throw new Refusal(
    'no_log',
    `S#${record.id} has no session ${code(shortened(name, 40))}. Name one of its steps (${steps}), ` +
      `or a number up to ${all.length}.`,
  );
}

export function latestNamed(record: IssueRecord, name?: string): IssueSession {
  return sessionsNamed(record, name).reduce((_, later) => later);
}

/** Undefined if the record does not say. */
export function resultOf({ spent, isRunning }: IssueSession): string | undefined {
  if (isRunning) return 'running';
  return spent && (RESULTS[spent.result] ?? spent.result);
}

export function sessionLine(session: IssueSession): string {
  const { number, step, startedAt, spent } = session;
  const facts = [
    clockTime(startedAt),
    resultOf(session),
    spent && duration(spent.seconds),
    spent?.usd !== undefined && dollars(spent.usd),
  ];
  return `${number}. ${step}: ${facts.filter(Boolean).join(' · ')}`;
}

export function sessionJson(session: IssueSession) {
  const { number, step, startedAt, spent, place } = session;

  return {
    number,
    step,
    started_at: startedAt,
    result: resultOf(session),
    seconds: spent?.seconds,
    usd: spent?.usd,
    run_url: place.runner === 'actions' ? place.url : undefined,
  };
}
