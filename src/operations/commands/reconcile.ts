// Shows the drift between records and GitHub, and mends it on request.

import type { IssueRecord } from '../../core/record.js';
import { messageOf } from '../../core/refusal.js';
import { whyLocked } from '../../core/transitions/control.js';
import type { Context } from '../context.js';
import { dispatch } from '../follow-through/dispatch.js';
import { driftOf, project, readSnapshot } from '../projection/project.js';
import { recover } from '../settle/settle.js';
import { recordOf } from '../record/transact.js';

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

  for (const record of records) {
    const finding: Finding = { issue: `S#${record.id}`, drift: [], repaired: false };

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
  const { id, projection } = record;
  const known = projection.gone ? undefined : await readSnapshot(context, id);
  const inspection = await inspectHolder(context, record);

  return [
    inspection?.state === 'ended' &&
      `Its worker has ended and is not settled. ${inspection.evidence}`,
    projection.debt !== undefined && `A projection failed: ${projection.debt}`,
    ...(await driftOf(context, record, known)).map(({ what }) => what),
  ].filter((line) => typeof line === 'string');
}
