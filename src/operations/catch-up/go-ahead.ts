// A go-ahead is for the text that its giver read. An outsider who edits their issue afterwards
// would otherwise be giving the agent its orders.

import { hasGoAhead, hasTextOf, pauseForEdit } from '../../core/issues/follow-issue.js';
import type { Tracker } from '../../core/ports/forge.js';
import type { Edit, IssueConversation } from '../../core/ports/snapshot.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Transition } from '../../core/record/transition.js';
import { ACTIONS_LOGIN } from '../../text/marker.js';

/** Whether an outsider has had a hand in the issue's text since work went ahead with it. */
export async function needsNewGoAhead(
  tracker: Tracker,
  record: IssueRecord,
  issue: IssueConversation,
) {
  const isEdited = record.edit ?? !hasTextOf(record, issue);
  if (!isEdited || !hasGoAhead(record)) return false;
  if (!(await isOutsider(tracker, record, issue.author))) return false;

  // A maintainer's later edit builds on the outsider's, and is no sign that they have read it.
  const title = editsSince(record.title, issue.title, issue.edits.title);
  const body = editsSince(record.body, issue.body, issue.edits.body);
  if (record.edit || !title || !body) return true;
  return hasOutsiders(tracker, record, [...title, ...body]);
}

/** Found by the text, because clocks differ. Undefined if the history does not reach back to it. */
function editsSince(agreed: string, current: string, edits: Edit[]): Edit[] | undefined {
  if (agreed === current) return [];

  const first = edits.findLastIndex(({ before }) => before === agreed);
  return first === -1 ? undefined : edits.slice(first);
}

/** For a go-ahead that is only now being read, and was given at the earliest of these times. */
export async function checkGoAhead(
  tracker: Tracker,
  record: IssueRecord,
  issue: IssueConversation,
  times: (string | undefined)[],
): Promise<Transition | undefined> {
  const [givenAt] = times.filter((time) => time !== undefined).sort();
  if (!givenAt || hasGoAhead(record) || !(await isOutsider(tracker, record, issue.author))) {
    return undefined;
  }

  const later = [...issue.edits.title, ...issue.edits.body].filter(({ at }) => at >= givenAt);
  if (!(await hasOutsiders(tracker, record, later))) return undefined;

  return (draft, moment) => {
    // A new run that has started was let in by whoever read the go-ahead first.
    const isLetIn = draft.run?.started && draft.run.id !== record.run?.id;
    if (hasGoAhead(draft) && !draft.pause && !isLetIn) pauseForEdit(draft, moment);
  };
}

async function hasOutsiders(tracker: Tracker, record: IssueRecord, edits: Edit[]) {
  for (const { editor } of edits) {
    if (await isOutsider(tracker, record, editor)) return true;
  }
  return false;
}

async function isOutsider(tracker: Tracker, record: IssueRecord, login: string) {
  const isOwn = [ACTIONS_LOGIN, ...record.projection.authors].includes(login);
  return !isOwn && !(await tracker.canWrite(login));
}
