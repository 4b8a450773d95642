import type { Holder } from '../holder.js';
import type { IssueRecord } from '../record.js';

/** What has no version is from before any holder could go on. */
export function isLater({ version = 0 }: { version?: number }, than: number): boolean {
  return version > than;
}

/**
 * Runs `change` on the record as it stood when `holder` began its step. What people have done
 * since is set aside and then put back, because it concerns that step and not the one before it.
 */
export function asOf<Result>(record: IssueRecord, holder: Holder, change: () => Result): Result {
  const { version, ship, until, pause, notes, stage, pullRequest: pull } = record;
  const { feedback = [], requested } = pull ?? {};
  const isSince = (entry: { version?: number }) => isLater(entry, holder.version);

  // As in any change, the version is one above that of the record that it starts from.
  record.version = holder.version + 1;
  record.ship ??= holder.onward?.by;
  record.notes = notes.filter((note) => !isSince(note));
  if (pause && isSince(pause)) delete record.pause;
  if (until && isSince(until)) delete record.until;
  if (stage === 'closed') record.stage = record.closedFrom ?? stage;
  if (pull) pull.feedback = feedback.filter((each) => !isSince(each));
  delete pull?.requested;

  const result = change();

  // The step is given the findings that the change has added.
  for (const each of pull?.feedback ?? []) each.version = Math.min(each.version, holder.version);

  Object.assign(record, { version, ship, until, notes, pause: pause ?? record.pause });
  if (stage === 'closed') Object.assign(record, { stage, closedFrom: record.stage });
  if (pull) pull.requested = requested;
  pull?.feedback.push(...feedback.filter(isSince));

  return result;
}
