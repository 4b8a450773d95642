// Across all issues: which there are, and what waits for a person.

import { type Needed, type Overview, overviewOf } from '../../core/issues/overview.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Context } from '../context.js';

/** The issues that were given to Shipper. A record that cannot be read is warned of. */
export async function listIssues(context: Context): Promise<IssueRecord[]> {
  const { records, unreadable } = await context.store.list();

  for (const { problem } of unreadable) context.warn(problem.message);
  return records.filter(({ enrolledAt }) => enrolledAt);
}

export async function readBacklog(
  context: Context,
): Promise<{ records: IssueRecord[]; overview: Overview }> {
  const records = await listIssues(context);
  return { records, overview: overviewOf(records, context.clock.now(), context.settings.caps) };
}

/** Everything that waits for a person, oldest first. */
export async function inbox(context: Context): Promise<Needed[]> {
  return (await readBacklog(context)).overview.needsPerson;
}
