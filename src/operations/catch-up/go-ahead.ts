// A go-ahead is for the text that its giver read. An outsider who edits their issue afterwards
// would otherwise be giving the agent its orders.

import type { Issue, Tracker } from '../../core/ports/forge.js';
import type { IssueRecord } from '../../core/record.js';
import type { Transition } from '../../core/transition.js';
import { hasGoAhead, hasTextOf, pauseForEdit } from '../../core/transitions/follow-issue.js';
import { ACTIONS_LOGIN } from '../../text/marker.js';

/** Whether the issue's text differs from the one that work is going on with. */
export async function needsNewGoAhead(tracker: Tracker, record: IssueRecord, issue: Issue) {
  const isEdited = record.edit ?? !hasTextOf(record, issue);
  return !!isEdited && hasGoAhead(record) && (await isOutsiders(tracker, record, issue));
}

/** For a go-ahead that is only now being read, and was given at the earliest of these times. */
export async function checkGoAhead(
  tracker: Tracker,
  record: IssueRecord,
  issue: Issue,
  times: (string | undefined)[],
): Promise<Transition | undefined> {
  const [givenAt] = times.filter((time) => time !== undefined).sort();
  if (!givenAt || hasGoAhead(record) || !(await isOutsiders(tracker, record, issue))) {
    return undefined;
  }

  const editedAt = await tracker.editedAt(issue.number);
  if (!editedAt || editedAt < givenAt) return undefined;

  // A run that has started was let in by whoever read the go-ahead first.
  return (draft, moment) => {
    if (hasGoAhead(draft) && !draft.pause && !draft.run?.started) pauseForEdit(draft, moment);
  };
}

/** GitHub's REST API does not say who edited an issue, but an outsider can edit only their own. */
async function isOutsiders(tracker: Tracker, record: IssueRecord, { author }: Issue) {
  const isOwn = [ACTIONS_LOGIN, ...record.projection.authors].includes(author);
  return !isOwn && !(await tracker.canWrite(author));
}
