// The tools that follow a run by its id or its session's.

import { cited, holdsSession } from '../../core/batch.js';
import { endsWithoutPerson } from '../../core/merge-box.js';
import type { IssueRecord } from '../../core/record.js';
import { Refusal } from '../../core/refusal.js';
import { isAtRest, runUnderWay, statusOf } from '../../core/status.js';
import { findRun, findSession } from '../../operations/record/find-session.js';
import { recordOf } from '../../operations/record/transact.js';
import type { Reply } from '../../text/mcp/reply.js';
import { modelWaitOf } from '../../text/parked.js';
import type { Call } from '../call.js';
import { follow, currentReply } from '../follow.js';
import { collectLate, issueOfCall, unfinished } from '../late-calls.js';
import { LONGEST_CALL_SECONDS, type Input } from '../tools.js';

type Ids = Input<'dsh_status'>;

export async function status(call: Call, ids: Ids): Promise<Reply> {
  const late = await resultOfLateCall(call, ids, 0);
  return late ?? currentReply(call, await locate(call, ids), { dialect: 'relay' });
}

export async function wait(call: Call, input: Input<'dsh_wait'>): Promise<Reply> {
  const waitMs = Math.ceil((input.timeout_seconds ?? LONGEST_CALL_SECONDS) * 1000);
  const patience = new AbortController();
  setTimeout(() => patience.abort(), waitMs).unref();

  const late = await resultOfLateCall(call, input, waitMs);
  if (late) return late;

  const record = await locate(call, input);
  const signal = AbortSignal.any([call.signal, patience.signal]);

  return follow({ ...call, signal }, record, {
    dialect: 'relay',
    lead: noMoreEvents(record, input),
    until: (latest) => isAtRest(latest) && !goesOnAfterCi(latest) && !modelWaitOf(latest),
  });
}

export async function locate({ clone, soFar }: Call, ids: Ids): Promise<IssueRecord> {
  const { run_id: run, session_id: session } = ids;
  const issue = run ? issueOfCall(run) : undefined;

  let record: IssueRecord;
  if (issue !== undefined) record = await recordOf(clone, issue);
  else if (run) record = await findRun(clone, run);
  else if (session) record = await findSession(clone, session);
  else throw new Refusal('invalid_input', 'Give run_id or session_id, from an earlier result.');

  if (session && !holdsSession(record, session)) {
    const cause = `That run is of S#${record.id}, which has no session ${cited(session)}.`;
    throw new Refusal('invalid_input', `${cause} Give only one of the two ids.`);
  }

  soFar.issue = record.id;
  return record;
}

/** While an issue ships, the id of any of its runs stands for the one under way. */
export function meansCurrentRun(record: IssueRecord, ids: Ids): boolean {
  const { run_id: run = '', session_id: session } = ids;
  if (session) return record.session?.id === session;

  return record.run?.id === run || record.ship !== undefined || issueOfCall(run) !== undefined;
}

function noMoreEvents(record: IssueRecord, ids: Ids): string | undefined {
  const isCurrent = meansCurrentRun(record, ids);
  if (isCurrent && (runUnderWay(record) || goesOnAfterCi(record))) return undefined;

  const how = isCurrent && record.run?.status !== 'succeeded' ? 'ended' : 'completed';
  return `That run has already ${how}, so it has no more events. This is where its issue stands.`;
}

/** Returning at once from such a rest would only have the client call again in a tight loop. */
function goesOnAfterCi(record: IssueRecord): boolean {
  const { ship, pause, pullRequest: pull } = record;
  const isWanted = (ship ?? pull?.authorised) !== undefined && !pause;

  return isWanted && statusOf(record) === 'awaiting_checks' && !!pull && endsWithoutPerson(pull);
}

/** Undefined if there is a run to look at instead. */
async function resultOfLateCall(call: Call, { run_id: id }: Ids, waitMs: number) {
  if (!id) return undefined;
  call.soFar.interim = unfinished(id);

  const reply = await collectLate(id, waitMs, call.signal);

  // Such a result was cut short, and the record has a fuller one.
  const { status, run_id: run } = reply?.data ?? {};
  const hasStartedRun = run !== id && (status === 'running' || status === 'completed');
  return hasStartedRun && issueOfCall(id) !== undefined ? undefined : reply;
}
