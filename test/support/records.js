// Records in the states that tests start from, reached through the real transitions.

import { withDefaultReplies } from '../../src/agents/command-extras.js';
import { proceed } from '../../src/core/pipeline/proceed.js';
import { start } from '../../src/core/pipeline/start.js';
import { newRecord } from '../../src/core/record/record.js';
import { decide } from '../../src/core/record/transition.js';
import { takeLock } from '../../src/core/runs/claim.js';
import { conclude } from '../../src/core/runs/conclude.js';
import { resolveSettings } from '../../src/settings/schema.js';
import { QUESTIONS } from './agent.js';
import { OPTED_OUT } from './opt-out.js';

export const NOW = '2026-01-05T10:00:00.000Z';
export const MAINTAINER = { name: 'maintainer', origin: 'comment' };
export const BASE = { name: 'main', revision: 'a'.repeat(40) };

let ids = 0;

export function momentAt(now = NOW, settings = {}) {
  return { now, newId: () => `id${++ids}`, rules: resolveSettings({ ...OPTED_OUT, ...settings }) };
}

/** The record after one change, as `transact` would write it. */
export function after(record, transition, moment = momentAt()) {
  const andProceed = (draft) => {
    transition(draft, moment);
    proceed(draft, moment);
  };
  return decide(record, andProceed, moment).record;
}

export function fresh(id = 1) {
  return newRecord({ id, github: id, title: 'Export', body: 'Please.', enrolledAt: NOW }, NOW);
}

export function queued(record = fresh(), verb = 'groom') {
  return after(record, (draft, moment) => start(draft, verb, MAINTAINER, moment));
}

export function held(record = queued()) {
  const place = { runner: 'actions', runId: 7, attempt: 1, url: 'https://github.com/runs/7' };
  const claim = { place, base: BASE, tips: new Map() };
  if (record.branch) claim.tips.set(record.branch.name, record.branch.revision);

  return after(record, (draft, moment) => takeLock(draft, draft.run, claim, moment));
}

/** The holder reports this, having read the record as it was at its claim. */
export function reported(record, report, moment = momentAt(), adapt = withDefaultReplies) {
  const result = { kind: 'report', report: adapt({ message: '', ...report }) };
  const outcome = {
    readThrough: record.holder.version,
    result,
    attempts: 1,
    seconds: 30,
    usage: { usd: 0.5, inputTokens: 1000, outputTokens: 100 },
    start: 'fresh',
    conversation: 'digest',
  };
  const settlement = { outcome, result, landed: true, evidence: 'It ended.' };

  return after(record, (draft) => conclude(draft, draft, settlement, moment), moment);
}

export function asked(record = held(), batches = [QUESTIONS]) {
  return reported(record, { outcome: 'ask', message: 'I have read the exporter.', batches });
}
