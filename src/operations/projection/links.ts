// Shows what an issue waits for as GitHub's own dependencies and sub-issues.

import { noteLink } from '../../core/issues/blockers.js';
import { type KnownLink, type Link, linksToMake, linksToRemove } from '../../core/issues/links.js';
import { isFinal } from '../../core/pipeline/stages.js';
import type { Tracker } from '../../core/ports/forge.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Context } from '../context.js';
import { transact } from '../record/transact.js';
import type { Drift } from './drift.js';

/** A link that GitHub refuses is not tried again. The issue waits all the same. */
export function linkDrift(context: Context, tracker: Tracker, record: IssueRecord): Drift[] {
  const { id, stage } = record;
  const [missing, surplus] = [linksToMake(record), linksToRemove(record)];
  if (isFinal(stage) || missing.length + surplus.length === 0) return [];

  async function repair(): Promise<void> {
    const changes: [Link, KnownLink['state'] | undefined][] = [];

    for (const link of missing) {
      changes.push([link, (await tracker.link(id, link)) ? 'made' : 'refused']);
    }
    for (const link of surplus) {
      await tracker.removeBlocker(id, link.issue);
      changes.push([link, undefined]);
    }

    const note = (draft: IssueRecord) => {
      for (const [link, state] of changes) noteLink(draft, link, state);
    };
    await transact(context, id, note, { bookkeeping: true });
  }

  return [{ what: 'Its blockers or sub-issues on GitHub are out of date.', repair }];
}
