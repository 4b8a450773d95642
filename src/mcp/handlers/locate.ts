// Which issue the ids in a call to a `dsh_` tool mean.

import { isShipping } from '../../core/pipeline/goal.js';
import { cited, holdsSession } from '../../core/questions/batch.js';
import { sessionOf } from '../../core/questions/rounds.js';
import type { IssueRecord } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import { findRun, findSession } from '../../operations/record/find-session.js';
import { recordOf } from '../../operations/record/transact.js';
import type { Call } from '../call.js';
import { collectLate, issueOfCall, unfinished } from '../late-calls.js';

export interface Ids {
  run_id?: string;
  session_id?: string;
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
  if (session) return sessionOf(record)?.id === session;

  return record.run?.id === run || isShipping(record) || issueOfCall(run) !== undefined;
}

/** Undefined if there is a run to look at instead. */
export async function resultOfLateCall(call: Call, { run_id: id }: Ids, waitMs: number) {
  if (!id) return undefined;
  call.soFar.interim = unfinished(id);

  const reply = await collectLate(id, waitMs, call.signal);

  // Such a result was cut short, and the record has a fuller one.
  const { status, run_id: run, size } = reply?.data ?? {};
  const isPage = size !== undefined;
  const hasStartedRun = !isPage && run !== id && (status === 'running' || status === 'completed');
  return hasStartedRun && issueOfCall(id) !== undefined ? undefined : reply;
}
