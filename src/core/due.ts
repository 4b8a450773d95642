// Time sends no event, so the sweep asks each record when it next needs a visit.

import { assumptionDueAt } from './assumptions.js';
import type { IssueRecord } from './record.js';

/** From this time on, any change to the record does what is due, because `proceed` ends it. */
export function dueAt(record: IssueRecord): string | undefined {
  return record.run?.parked?.until ?? assumptionDueAt(record);
}

export function hasSomethingDue(record: IssueRecord, now: string): boolean {
  const time = dueAt(record);
  return time !== undefined && Date.parse(time) <= Date.parse(now);
}
