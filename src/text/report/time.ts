// Where an issue's time went, worked out from the gaps in its history.

import { isFinal } from '../../core/pipeline/stages.js';
import { adviceOf } from '../../core/pipeline/advice.js';
import { merge, prOpen, prRemediate } from '../../core/pipeline/steps.js';
import type { HistoryEntry, HistoryEvent } from '../../core/record/history.js';
import type { IssueRecord } from '../../core/record/record.js';

/** `other` is a wait for a runner, for the model's limit, or for another issue. */
export type Party = 'agent' | 'ci' | 'people' | 'other';
export type TimeSpent = Record<Party, number>;

/** After a step, only what comes next shows who was waited for. */
type State = Party | 'after_step' | 'ended';

const STATE_AFTER: Partial<Record<HistoryEvent, State>> = {
  claimed: 'agent',
  accepted: 'after_step',
  rejected: 'after_step',
  replied: 'after_step',
  branch_updated: 'after_step',
  merge_authorised: 'after_step',
  ...{ requested: 'other', answered: 'other', assumed: 'other', overtaken: 'other' },
  ...{ parked: 'other', unblocked: 'other' },
  ...{ asked: 'people', failed: 'people', agent_timeout: 'people', stopped: 'people' },
  ...{ ready: 'people', person_needed: 'people', cap_reached: 'people', until_reached: 'people' },
  ...{ merged: 'ended', closed: 'ended' },
};

/** In seconds, from the first request for work. */
export function timeSpent(record: IssueRecord, now: string): TimeSpent {
  const spent = { agent: 0, ci: 0, people: 0, other: 0 };
  let state: State = 'ended';
  let hasPull = false;
  let since = 0;

  for (const entry of record.history) {
    const at = Date.parse(entry.at);
    if (state !== 'ended') {
      spent[partyBefore(entry, state, hasPull)] += Math.max(0, at - since) / 1000;
    }

    since = at;
    hasPull ||= entry.detail === prOpen.name || record.contribution !== undefined;
    state = stateAfter(entry, state);
  }

  // A lock is also held while jobs start and their results are stored.
  const overhead = Math.max(0, spent.agent - record.spend.runnerSeconds);
  spent.agent -= overhead;
  spent.other += overhead;

  if (state !== 'ended' && !isFinal(record.stage)) {
    spent[partyNow(record)] += Math.max(0, Date.parse(now) - since) / 1000;
  }
  return spent;
}

function stateAfter({ event }: HistoryEntry, state: State): State {
  // People can do these while an agent works.
  if (state === 'agent' && ['answered', 'merge_authorised'].includes(event)) return state;
  if (state === 'people' && event === 'resumed') return 'other';

  return STATE_AFTER[event] ?? state;
}

function partyBefore(next: HistoryEntry, state: Exclude<State, 'ended'>, hasPull: boolean): Party {
  if (state === 'agent') return state;
  if (['answered', 'resumed'].includes(next.event)) return 'people';
  if (next.event === 'unblocked') return 'other';
  if (state !== 'after_step') return state;

  if (next.event === 'claimed') return 'other';
  return hasPull && followsCi(next) ? 'ci' : 'people';
}

function followsCi({ event, detail }: HistoryEntry): boolean {
  if (event === 'requested') return detail === prRemediate.name || detail === merge.name;
  return event === 'ready' || event === 'person_needed';
}

function partyNow(record: IssueRecord): Party {
  const { from, waitsFor } = adviceOf(record);

  if (from === 'person') return 'people';
  if (waitsFor === 'worker') return 'agent';
  return waitsFor === 'checks' ? 'ci' : 'other';
}
