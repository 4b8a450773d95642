// Across all issues: which there are, and what waits for a person.

import { adviceOf, type Need } from '../../core/pipeline/advice.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Context } from '../context.js';

/** The issues that were given to Shipper. A record that cannot be read is warned of. */
export async function listIssues(context: Context): Promise<IssueRecord[]> {
  const { records, unreadable } = await context.store.list();

  for (const { problem } of unreadable) context.warn(problem.message);
  return records.filter(({ enrolledAt }) => enrolledAt);
}

export interface InboxItem {
  record: IssueRecord;
  needs: Need;
  since: string;
}

/** Everything that waits for a person, oldest first. */
export async function inbox(context: Context): Promise<InboxItem[]> {
  return (await listIssues(context))
    .flatMap((record) => {
      const needs = needOf(record);
      const since = (needs === 'resume' ? record.pause?.at : record.run?.since) ?? record.updatedAt;
      return needs ? [{ record, needs, since }] : [];
    })
    .sort((a, b) => Date.parse(a.since) - Date.parse(b.since));
}

/** Work that nobody has asked for, or that a person has paused, does not wait for anyone. */
function needOf(record: IssueRecord): Need | undefined {
  const advice = adviceOf(record);
  if (advice.from !== 'person' || advice.waitsFor === 'start') return undefined;

  return advice.waitsFor === 'resume' && !record.pause?.cap ? undefined : advice.waitsFor;
}
