import { mergeToWatch, noteBrokenBase } from '../../core/pulls/broken-base.js';
import type { IssueRecord } from '../../core/record/record.js';
import { brokenBaseText } from '../../text/comments/broken-base.js';
import type { Context } from '../context.js';
import { followThrough } from '../follow-through/follow-through.js';
import { transact } from '../record/transact.js';

/** Looks at the CI of these issues' recent merges. Returns the ids of those that it warned on. */
export async function warnOfBrokenBases(context: Context, records: IssueRecord[]) {
  const now = context.clock.now();
  const watched = records.flatMap((record) => {
    const merge = mergeToWatch(record, now);
    return merge?.pull ? [{ record, merge, pull: merge.pull }] : [];
  });
  if (watched.length === 0) return [];

  const { pulls } = await context.forge();
  const broken = await pulls.brokenBases(watched.map(({ pull }) => pull));
  const warned: number[] = [];

  for (const { record, merge, pull } of watched) {
    const found = broken.find((each) => each.pull === pull);
    if (!found) continue;

    const warning = { ...found, text: brokenBaseText(record, merge, found) };
    await transact(context, record.id, (draft, moment) => noteBrokenBase(draft, warning, moment));
    await followThrough(context, record.id);
    warned.push(record.id);
  }
  return warned;
}
