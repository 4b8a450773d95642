import { STAGES } from '../pipeline/stages.js';
import { needsWorker } from '../pipeline/steps.js';
import type { IssueRecord } from '../record/record.js';
import { prioritySchema } from '../runs/report.js';

/** By priority, then furthest along, then oldest. */
export function inBacklogOrder(records: IssueRecord[]): IssueRecord[] {
  const rank = (record: IssueRecord) => prioritySchema.options.indexOf(record.priority);
  const progress = (record: IssueRecord) => STAGES.indexOf(record.stage);

  return records.toSorted((a, b) => rank(a) - rank(b) || progress(b) - progress(a) || a.id - b.id);
}

/** Whether its run counts toward the cap on parallel workers. */
export function needsSlot({ run }: IssueRecord): boolean {
  return run !== undefined && needsWorker(run.step);
}

export function freeSlots(active: IssueRecord[], cap: number): number {
  const working = active.filter((record) => record.holder && needsSlot(record));
  return cap === 0 ? Infinity : Math.max(0, cap - working.length);
}
