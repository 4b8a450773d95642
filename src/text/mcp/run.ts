// Where a run stands: the result of every tool that starts, answers or waits for work.

import { adviceOf } from '../../core/pipeline/advice.js';
import { isAtRest, statusOf } from '../../core/pipeline/status.js';
import { factsOf } from '../../core/pulls/facts.js';
import { currentBatch } from '../../core/questions/batch.js';
import { decisionsIn } from '../../core/questions/decisions.js';
import { sessionOf } from '../../core/questions/rounds.js';
import type { IssueRecord } from '../../core/record/record.js';
import { causeOf } from '../../core/runs/run.js';
import { cleanupFailureText } from '../../core/runs/stop.js';
import { bullets, paragraphs } from '../markdown.js';
import { parkedOf } from '../parked.js';
import { forMcp } from '../respell.js';
import { runReport, verificationReport } from '../run-report.js';
import { headline, statusText } from '../status.js';
import { viewOf } from '../view.js';
import { batchText, type Dialect, questionsEnding, questionsOf } from './batch.js';
import { decisionLine, decisionView } from './decisions.js';
import { heading, type Reply, unlabelled } from './reply.js';

type RunStatus =
  | 'running'
  | 'awaiting_answer'
  | 'completed'
  | 'awaiting_checks'
  | 'blocked'
  | 'paused'
  | 'rejected'
  | 'stopped'
  | 'idle'
  | 'failed'
  | 'cleanup_failed';

export interface RunReplyOptions {
  remote: string;
  dialect: Dialect;
  /** What the call itself did, said before where that has left the run. */
  lead?: string;
  /** The id of a note whose reply is given, once it has one. */
  note?: string;
  /** The client can show its user a form. */
  hasForms?: boolean;
}

export const KEEP_WAITING =
  'The work goes on without this call. To wait for it, call `dsh_wait` with the id on the `Run:` line as run_id.';

const WAIT_FOR_CI = 'To wait for that and for what follows, call `dsh_wait` with the `Run:` id.';

export function runStatusOf(record: IssueRecord): RunStatus {
  const { run, holder, pause, goal } = record;
  const status = statusOf(record);

  if (holder?.cleanupFailure) return 'cleanup_failed';
  if (!isAtRest(record) || parkedOf(record)) return 'running';
  if (status === 'awaiting_answer' || status === 'failed') return status;
  if (run?.status === 'stopped' || run?.status === 'rejected') return run.status;
  if (status === 'queued' || (pause && goal)) return 'paused';
  if (status === 'awaiting_checks' || status === 'blocked') return status;
  return run?.status === 'succeeded' ? 'completed' : 'idle';
}

export function goesOnAfterCi(record: IssueRecord): boolean {
  const isWanted = (record.goal ?? factsOf(record).agreedBy) !== undefined;
  return isWanted && ['checks', 'github'].includes(adviceOf(record).waitsFor);
}

/** Returning at once from any other rest would only have the client call again in a tight loop. */
export function needsClient(record: IssueRecord): boolean {
  return runStatusOf(record) !== 'running' && !goesOnAfterCi(record);
}

export function runReply(
  record: IssueRecord,
  { remote, dialect, lead, note, hasForms }: RunReplyOptions,
): Reply {
  const status = runStatusOf(record);
  const batch = status === 'awaiting_answer' ? currentBatch(record) : undefined;
  const reply = record.inbox.find(({ id }) => id === note)?.reply;

  const data = {
    ...viewOf(record),
    status,
    run_id: record.run?.id,
    session_id: sessionOf(record)?.id,
    questions: batch && questionsOf(batch, dialect),
    batch_id: batch?.id,
    needs_input: batch && 'answer',
    reply,
  };
  const isNews = reply !== undefined && reply !== record.run?.message;
  const opening = paragraphs(
    heading(record, status, batch && `Batch: ${batch.id}\nneeds_input: answer`),
    lead,
    isNews && `Reply:\n${unlabelled(reply)}`,
  );

  if (batch) {
    const text = paragraphs(opening, batchText(record, batch, hasForms));
    return { text, ending: questionsEnding(questionsOf(batch, dialect)), data };
  }
  if (status === 'running') {
    return { text: paragraphs(opening, forMcp(headline(record), record.id), KEEP_WAITING), data };
  }

  const code = failureCode(record, status);
  const decided = decisionsIn([record])
    .filter(({ delegated, standing }) => delegated && standing === 'current')
    .reverse();

  return {
    text: paragraphs(
      opening,
      resultText(record, remote),
      code && `Code: ${code}`,
      goesOnAfterCi(record) && WAIT_FOR_CI,
      decided.length > 0 &&
        `Decided for the user, who should be told:\n${bullets(decided.map(decisionLine))}`,
    ),
    data: { ...data, code, decided_for_user: decided.map(decisionView) },
    isError: code !== undefined,
  };
}

/** The debt of a failed projection is named here, because GitHub itself cannot show it. */
export function debtNotice({ projection }: IssueRecord): string | undefined {
  return (
    projection.debt &&
    `The record is right, but GitHub does not show it yet: ${projection.debt} ` +
      '`shipper issue reconcile --repair` fixes that.'
  );
}

function resultText(record: IssueRecord, remote: string): string {
  const { id, run, holder } = record;
  if (holder?.cleanupFailure) return forMcp(cleanupFailureText(holder.cleanupFailure), id);

  const report = runReport(record, remote) ?? verificationReport(record);
  if (report) return paragraphs(forMcp(report, id), debtNotice(record));

  const finished = run?.status === 'succeeded' ? run : undefined;
  return paragraphs(
    finished && `The ${finished.step} step has completed.`,
    finished?.message && `Worker message:\n${unlabelled(finished.message)}`,
    forMcp(statusText(record), id),
    finished?.log && `Session log: ${finished.log}`,
    debtNotice(record),
  );
}

function failureCode({ run }: IssueRecord, status: RunStatus): string | undefined {
  if (status === 'cleanup_failed') return status;
  if (status !== 'failed') return undefined;
  return run?.status === 'timed_out' ? 'agent_timeout' : (causeOf(run) ?? 'internal');
}
