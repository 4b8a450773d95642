// The rules of a force stop: how a holder is assessed, and the token that confirms.

import { createHash } from 'node:crypto';
import { needsWorker } from '../pipeline/steps.js';
import type { PullFacts } from '../pulls/contribution.js';
import type { IssueRecord } from '../record/record.js';
import { Refusal } from '../refusal.js';
import type { Holder, Inspection } from './holder.js';

export const TOKEN_MINUTES = 15;

/** The time, beyond its grace period, that a worker may need to hear a stop and save its work. */
const WIND_DOWN_MS = 30_000;

export type Assessment =
  'healthy_active' | 'stopping' | 'ignoring_stop' | 'overdue' | 'unsupervised' | 'gone';

export interface CommandFacts {
  /** Names the repository, so that a token is good nowhere else. */
  repository: string;
  /** What a runner saw of the holder with this nonce, and when that last went on to a new step. */
  seen?: { nonce: string; inspection: Inspection; wentOnAt?: string };
  graceMs: number;
  /** Where the issue's branch is now, if that was looked up. */
  tips?: Map<string, string>;
  /** Those of the branches that the commands name as a base which exist. */
  bases?: Map<string, string>;
  pull?: PullFacts;
}

export interface Preview {
  holder: Holder;
  liveness: 'alive' | 'ended';
  assessment: Assessment;
  evidence: string;
  token: string;
}

export function previewOf(record: IssueRecord, facts: CommandFacts, now: string): Preview {
  const { holder, inspection } = stoppable(record, facts);
  const expiry = Math.floor(Date.parse(now) / 1000) + TOKEN_MINUTES * 60;

  return {
    holder,
    liveness: inspection.state,
    assessment: assess(holder, inspection, facts, now),
    evidence: inspection.evidence,
    token: tokenFor(record, holder, facts, expiry),
  };
}

/** The holder that this token was issued for, if it still holds the issue. */
export function confirmedHolder(
  record: IssueRecord,
  token: string,
  facts: CommandFacts,
  now: string,
) {
  const refuse = (code: 'invalid_token' | 'holder_changed', cause: string) =>
    new Refusal(code, `${cause} No signal was sent. \`/shipper force-stop\` gives a new preview.`);

  const [, stamp] = /^([0-9a-z]{6,8})-[0-9a-f]{12}$/.exec(token) ?? [];
  if (!stamp) throw refuse('invalid_token', 'That is not a force-stop token.');

  const expiry = parseInt(stamp, 36);
  if (!record.holder || token !== tokenFor(record, record.holder, facts, expiry)) {
    throw refuse(
      'holder_changed',
      `The holder of S#${record.id} has changed since that preview, or the token is for another issue.`,
    );
  }
  if (Date.parse(now) > expiry * 1000) {
    throw refuse('invalid_token', `That token has expired: each lasts ${TOKEN_MINUTES} minutes.`);
  }
  return stoppable(record, facts).holder;
}

export function ignoresStop({ stop }: Holder, graceMs: number, now: string): boolean {
  return stop !== undefined && Date.parse(now) > Date.parse(stop.at) + graceMs + WIND_DOWN_MS;
}

function assess(
  holder: Holder,
  inspection: Inspection,
  { graceMs, seen }: CommandFacts,
  now: string,
): Assessment {
  if (inspection.state !== 'alive') return 'gone';
  if (!inspection.supervised) return 'unsupervised';
  if (holder.cleanupFailure || ignoresStop(holder, graceMs, now)) return 'ignoring_stop';
  if (inspection.suspended) return 'unsupervised';
  if (holder.stop) return 'stopping';
  return isOverdue(holder, seen?.wentOnAt ?? holder.since, now) ? 'overdue' : 'healthy_active';
}

/** Each step has the whole allowance, from its own start. */
function isOverdue({ since, dueAt }: Holder, stepSince: string, now: string): boolean {
  if (!dueAt) return false;
  return Date.parse(now) - Date.parse(stepSince) > Date.parse(dueAt) - Date.parse(since);
}

function stoppable(record: IssueRecord, { seen }: CommandFacts) {
  const { holder, run } = record;
  const refuse = (message: string) => new Refusal('unsafe_holder', message);

  if (!holder || !run) {
    const action = record.pause
      ? 'It is paused: `/shipper resume` lets the work continue.'
      : '`/shipper stop` clears any work that is queued or waits for an answer.';
    throw refuse(`No worker holds S#${record.id}, so there is nothing to kill. ${action}`);
  }
  if (!needsWorker(run.step)) {
    throw refuse(
      `Shipper itself holds S#${record.id} for the ${run.step} step, which is unsafe to kill. ` +
        '`/shipper stop` prevents the next step, and `/shipper unlock` frees a holder that died.',
    );
  }
  if (seen?.nonce !== holder.nonce) {
    throw new Refusal(
      'holder_changed',
      'A new worker has just taken the lock. `/shipper force-stop` gives a preview of that one.',
    );
  }

  const { inspection } = seen;
  if (inspection.state === 'unknown') {
    const first =
      holder.place.runner === 'local' ? 'Force-stop it where it runs' : 'Try again later';
    throw refuse(
      `The worker cannot be checked from here. ${inspection.evidence} ${first}, ` +
        'ask it to end with `/shipper stop`, or give it up with `/shipper unlock --abandon`.',
    );
  }
  if (inspection.state === 'ended' && !inspection.proven && holder.cleanupFailure) {
    throw refuse(
      `Nothing is left that Shipper could kill. ${inspection.evidence} Check that machine, and ` +
        'then use `/shipper unlock --abandon`.',
    );
  }
  if (inspection.state === 'ended' && inspection.settling) {
    throw refuse(
      'The agent has ended and its work is being saved, so the job is unsafe to kill. ' +
        '`/shipper stop` prevents the next step, and `/shipper unlock` saves the work now.',
    );
  }
  return { holder, inspection };
}

/** It is no secret. It shows that this very holder was reviewed, and needs nothing stored. */
function tokenFor(
  record: IssueRecord,
  holder: Holder,
  { repository }: CommandFacts,
  expiry: number,
) {
  const binding = [repository, record.id, holder.nonce, expiry].join('\n');
  const digest = createHash('sha256').update(binding).digest('hex');

  return `${expiry.toString(36)}-${digest.slice(0, 12)}`;
}
