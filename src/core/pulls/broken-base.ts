// A merge of Shipper's after which CI on the base fails. Whoever agreed to it is told once.

import { lastMerge, type Merge } from '../issues/ending.js';
import { type IssueRecord, lookBackFrom } from '../record/record.js';
import { log, type Moment, post } from '../record/transition.js';

/** A person who merges by hand hears from GitHub. After a reopening, people know what is wrong. */
export function mergeToWatch(record: IssueRecord, now: string): Merge | undefined {
  const merge = lastMerge(record);
  if (!merge?.by || !merge.pull || merge.brokeBaseAt) return undefined;

  const isReopened = merge.as === 'merged' && record.stage !== 'merged';
  return !isReopened && merge.at >= lookBackFrom(now) ? merge : undefined;
}

export function noteBrokenBase(
  record: IssueRecord,
  { pull, commit, text }: { pull: number; commit: string; text: string },
  moment: Moment,
): void {
  const merge = mergeToWatch(record, moment.now);
  if (merge?.pull !== pull) return;

  merge.brokeBaseAt = commit;
  log(record, moment, { event: 'base_broken', detail: commit });
  post(record, moment, { kind: 'comment', text, mention: merge.by });
}
