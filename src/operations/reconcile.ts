// Shows the drift between records and GitHub, and mends it on request.

import type { IssueRecord } from '../core/record.js';
import { messageOf } from '../core/refusal.js';
import type { Context } from './context.js';
import { driftOf, project } from './project.js';
import { recover } from './settle.js';
import { recordOf } from './transact.js';
import { dispatch } from './dispatch.js';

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
        await recover(context, record);
        finding.problem = await project(context, record.id, { repair });
        finding.repaired = finding.problem === undefined;
      }
    } catch (error) {
      finding.problem = messageOf(error);
    }
    if (finding.drift.length > 0 || finding.problem) findings.push(finding);
  }

  if (context.trail.freedSlot) await dispatch(context);
  return findings;
}

async function describeDrift(context: Context, record: IssueRecord): Promise<string[]> {
  const { id, holder, projection } = record;
  const { tracker } = await context.forge();

  const known = tracker && {
    comments: await tracker.comments(id),
    labels: (await tracker.issue(id))?.labels,
  };
  const sighting = holder && (await (await context.runner(holder.place.runner)).inspect(holder));

  return [
    sighting?.state === 'ended' && `Its worker has ended and is not settled. ${sighting.evidence}`,
    projection.debt !== undefined && `A projection failed: ${projection.debt}`,
    ...(await driftOf(context, record, known)).map(({ what }) => what),
  ].filter((line) => typeof line === 'string');
}
