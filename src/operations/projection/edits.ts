import type { IssueEdit, Tracker } from '../../core/ports/forge.js';
import { labelEdit } from '../../core/projection/projection.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Drift, Repairable } from './drift.js';

/** Turns all the edits into one repair, which takes the place of the first of them. */
export function withEditsJoined(
  tracker: Tracker,
  record: IssueRecord,
  drift: Drift[],
  beside?: () => Promise<IssueEdit['beside']>,
): Repairable[] {
  const edits = drift.flatMap((each) => ('edit' in each ? each.edit : []));

  async function repair(): Promise<void> {
    const labels = await tracker.edit(record.id, {
      comments: edits.flatMap(({ comments = [] }) => comments),
      add: edits.flatMap(({ add = [] }) => add),
      remove: edits.flatMap(({ remove = [] }) => remove),
      beside: await beside?.(),
    });

    // Another projection may have changed the labels since they were read.
    const rest = labels && labelEdit(record, labels);
    if (rest) await tracker.edit(record.id, { comments: [], ...rest });
  }

  return drift.flatMap((each) => {
    if (!('edit' in each)) return each;
    return each.edit === edits[0] ? { what: each.what, repair } : [];
  });
}
