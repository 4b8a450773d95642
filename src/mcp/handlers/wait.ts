// `dsh_wait`: follows one run, or several until the first of them needs something.

import type { IssueRecord } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import { runUnderWay } from '../../core/runs/queue.js';
import { watchSeveral } from '../../operations/commands/watch.js';
import { recordOfRun } from '../../operations/record/find-session.js';
import type { Reply } from '../../text/mcp/reply.js';
import { goesOnAfterCi, needsClient } from '../../text/mcp/run.js';
import { severalReply } from '../../text/mcp/several.js';
import type { Call } from '../call.js';
import { currentReply, enrich, follow } from '../follow.js';
import { isLate, issueOfCall } from '../late-calls.js';
import { type Input, LONGEST_CALL_SECONDS } from '../tools.js';
import { type Ids, locate, meansCurrentRun, resultOfLateCall } from './locate.js';

const WATCHING = { until: needsClient, looksAtCi: true };

export async function wait(given: Call, input: Input<'dsh_wait'>): Promise<Reply> {
  const waitMs = Math.ceil((input.timeout_seconds ?? LONGEST_CALL_SECONDS) * 1000);
  const patience = new AbortController();
  setTimeout(() => patience.abort(), waitMs).unref();
  const call = { ...given, signal: AbortSignal.any([given.signal, patience.signal]) };

  const { run_ids: several = [], run_id: one, session_id: session } = input;
  const runs = [...several, one ?? ''].filter(Boolean);
  if (several.length > 0 && session) {
    throw new Refusal('invalid_input', 'Give run_ids or session_id, but not both.');
  }

  // The result of a call that ran out of time comes first, because it may be a refusal.
  const late = await resultOfLateCall(given, { run_id: runs.find(isLate) ?? one }, waitMs);
  if (late) return late;
  if (several.length > 0) return waitForFirst(call, runs);

  const record = await locate(call, input);
  const lead = noMoreEvents(record, input);
  return follow(call, record, { ...WATCHING, dialect: 'relay', lead });
}

async function waitForFirst(call: Call, runs: string[]): Promise<Reply> {
  const { clone, signal, soFar } = call;
  const { records: all } = await clone.store.list();

  const named = runs.map(
    (run) => all.find(({ id }) => id === issueOfCall(run)) ?? recordOfRun(all, run),
  );
  const latest = new Map(named.map((record) => [record.id, record]));

  function onRead(record: IssueRecord): void {
    latest.set(record.id, record);
    soFar.interim = severalReply([...latest.values()]);
  }

  named.forEach(onRead);
  call.progress(`Waiting for ${[...latest.keys()].map((id) => `S#${id}`).join(', ')}.`);

  const records = await watchSeveral(clone, [...latest.keys()], { ...WATCHING, signal, onRead });
  const first = records.find(needsClient);
  if (!first) return severalReply(records);

  const others = records.filter((record) => record !== first);
  const plain = currentReply(call, first, { dialect: 'relay' });

  // If the time runs out during the look-up, the other runs still belong in the result.
  Object.assign(soFar, { issue: first.id, interim: severalReply(others, plain) });
  return severalReply(others, await enrich({ ...call, soFar: {} }, first, plain));
}

function noMoreEvents(record: IssueRecord, ids: Ids): string | undefined {
  const isCurrent = meansCurrentRun(record, ids);
  if (isCurrent && (runUnderWay(record) || goesOnAfterCi(record))) return undefined;

  const how = isCurrent && record.run?.status !== 'succeeded' ? 'ended' : 'completed';
  return `That run has already ${how}, so it has no more events. This is where its issue stands.`;
}
