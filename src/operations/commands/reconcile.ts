// Shows the drift between records and GitHub, and mends it on request.

import { isFinal } from '../../core/pipeline/stages.js';
import { labelEdit } from '../../core/projection/projection.js';
import type { IssueRecord } from '../../core/record/record.js';
import { messageOf } from '../../core/refusal.js';
import { whyLocked } from '../../core/runs/stop.js';
import { plural } from '../../text/figures.js';
import type { Context } from '../context.js';
import { dispatch } from '../follow-through/dispatch.js';
import { driftOf, project } from '../projection/project.js';
import { nearLimitText, nearLimitUntil } from '../record/rate-limit.js';
import { recordOf } from '../record/transact.js';
import { recover } from '../settle/settle.js';

/** So many of the latest finished issues have their comments checked too. */
const FINISHED_READ_WHOLE = 10;

export interface Finding {
  issue: string;
  drift: string[];
  repaired: boolean;
  /** Why the issue could not be checked or repaired. */
  problem?: string;
}

/** Gives only the issues that have a finding. Without `repair` it changes nothing. */
export async function reconcile(
  context: Context,
  { id, repair }: { id?: number; repair: boolean },
): Promise<Finding[]> {
  const { records, unreadable } =
    id === undefined
      ? await context.store.list()
      : { records: [await recordOf(context, id)], unreadable: [] };

  const findings: Finding[] = unreadable.map((each) => {
    return { issue: `S#${each.id}`, drift: [], repaired: false, problem: each.problem.message };
  });

  const toCheck = await worthChecking(context, records);

  for (const [index, record] of toCheck.entries()) {
    const finding: Finding = { issue: `S#${record.id}`, drift: [], repaired: false };

    const until = await nearLimitUntil(context);
    if (until && id === undefined) {
      const left = plural(toCheck.length - index, 'issue');
      const problem = `Stopped here, with ${left} not checked. ${nearLimitText(until)} Run it again after that.`;
      return [...findings, { ...finding, problem }];
    }

    try {
      finding.drift = await describeDrift(context, record);
      if (repair && finding.drift.length > 0) {
        finding.problem = await repairRecord(context, record);
        finding.repaired = finding.problem === undefined;
      }
    } catch (error) {
      finding.problem = messageOf(error);
    }
    if (finding.drift.length > 0 || finding.problem) findings.push(finding);
  }

  return findings;
}

/** Of the older finished ones, a list shows a hundred at a time which have drifted. */
async function worthChecking(context: Context, records: IssueRecord[]): Promise<IssueRecord[]> {
  const isDone = ({ stage, holder, projection }: IssueRecord) =>
    isFinal(stage) && !holder && projection.debt === undefined;

  const done = records.filter(isDone).sort((a, b) => a.updatedAt.localeCompare(b.updatedAt));
  const older = done.slice(0, -FINISHED_READ_WHOLE);
  const others = records.filter((record) => !older.includes(record));

  const { tracker } = await context.forge();
  const [since] = older.map(({ createdAt }) => createdAt).sort();
  if (!tracker || !since) return records;

  const issues = await tracker.issuesSince(since);
  const labels = new Map(issues.map((issue) => [issue.number, issue.labels]));
  const hasDrifted = (record: IssueRecord) => {
    const shown = labels.get(record.id);
    return shown && labelEdit(record, shown);
  };
  return [...others, ...older.filter(hasDrifted)];
}

/** Returns what is still wrong, if anything is. */
async function repairRecord(context: Context, record: IssueRecord): Promise<string | undefined> {
  const { id, holder } = record;
  const inspection = await inspectHolder(context, record);
  const recovered = await recover(context, record, inspection);
  const debt = await project(context, id, { repair: true });

  if (holder && !recovered.holder) await dispatch(context, id);

  const isStuck = inspection?.state === 'ended' && recovered.holder?.nonce === holder?.nonce;
  return isStuck && recovered.holder ? whyLocked(recovered.holder, inspection).message : debt;
}

async function inspectHolder(context: Context, { holder }: IssueRecord) {
  return holder && (await context.runner(holder.place.runner)).inspect(holder);
}

async function describeDrift(context: Context, record: IssueRecord): Promise<string[]> {
  const { projection } = record;
  const inspection = await inspectHolder(context, record);

  return [
    inspection?.state === 'ended' &&
      `Its worker has ended and is not settled. ${inspection.evidence}`,
    projection.debt !== undefined && `A projection failed: ${projection.debt}`,
    ...(await driftOf(context, record)).map(({ what }) => what),
  ].filter((line) => typeof line === 'string');
}
