// What has happened in the repository of late, and which issues that makes due for a sweep's visit.

import { isFinal } from '../../core/pipeline/stages.js';
import { hasSomethingDue, statusOf } from '../../core/pipeline/status.js';
import type { Comment, Issue, Tracker } from '../../core/ports/forge.js';
import { SHIP_LABEL } from '../../core/projection/projection.js';
import { type IssueRecord, lookBackFrom } from '../../core/record/record.js';
import { isDashboard, markerOf } from '../../text/marker.js';
import { mentionsShipper } from '../../text/reply/mentions-shipper.js';
import { AUTHORS_TURN_MS } from '../projection/project.js';

export interface Activity {
  /** When each issue or pull request last changed, or had a comment written or edited. */
  latest: Map<number, number>;
  /** Issues and pull requests that someone may have tried to give to Shipper. */
  calling: number[];
  issues: Issue[];
  comments: Comment[];
  /** When this was read, by GitHub's clock, which is the one that dates the changes. */
  readAt?: string;
}

export async function activityOn(tracker: Tracker, now: string): Promise<Activity> {
  const since = lookBackFrom(now);
  const issues = await tracker.issuesSince(since);
  const comments = await tracker.commentsSince(since);

  // The dashboard's own edits are no news.
  const changed = issues.filter((issue) => !isDashboard(issue));
  const latest = new Map(changed.map(({ number, updatedAt }) => [number, Date.parse(updatedAt)]));
  for (const { on, updatedAt } of comments) {
    latest.set(on, Math.max(latest.get(on) ?? 0, Date.parse(updatedAt)));
  }

  const called = comments.filter(
    ({ body, fromBot, createdAt }) =>
      !fromBot && !markerOf(body) && createdAt >= since && mentionsShipper(body),
  );
  const calling = issues
    .filter(({ open }) => open)
    .filter(
      ({ number, labels }) => labels.includes(SHIP_LABEL) || called.some(({ on }) => on === number),
    );

  const readAt = await tracker.time();
  const numbers = [...new Set(calling.map(({ number }) => number))];
  return { latest, calling: numbers, issues, comments, readAt };
}

/**
 * The most urgent first, and among equals the one that has waited longest. An urgent issue is due
 * in every sweep, so only `urgentFirst` of them go before the others, which might else never get a turn.
 */
export function dueIssues(
  records: IssueRecord[],
  activity: Activity,
  urgentFirst: number,
  now: string,
): number[] {
  const urgency = (record: IssueRecord) => urgencyOf(record, now);

  const due = records
    .filter((record) => urgency(record) > 0 || hasChanged(record, activity))
    .sort((a, b) => urgency(b) - urgency(a) || verifiedAt(a) - verifiedAt(b));

  const urgent = due.filter((record) => urgency(record) > 0);
  const changed = due.slice(urgent.length);

  return [...urgent.slice(0, urgentFirst), ...changed, ...urgent.slice(urgentFirst)].map(
    ({ id }) => id,
  );
}

function hasChanged(record: IssueRecord, { latest }: Activity): boolean {
  if (record.projection.gone && !latest.has(record.id)) return false;
  if (record.github === undefined) return statusOf(record) === 'blocked';

  const related = isFinal(record.stage)
    ? []
    : [(record.pullRequest ?? record.closedPull?.pull)?.number ?? 0, ...record.blockedBy];
  const changes = [record.id, ...related].map((number) => latest.get(number) ?? 0);

  return isUnverified(record, Math.max(Date.parse(record.updatedAt), ...changes));
}

/** What changed just before the last visit may still have been in its author's hands. */
export function isUnverified(
  record: IssueRecord,
  changedAt = Date.parse(record.updatedAt),
): boolean {
  return changedAt > verifiedAt(record) - AUTHORS_TURN_MS;
}

function urgencyOf(record: IssueRecord, now: string): number {
  if (record.holder ?? record.projection.debt) return 2;
  if (hasSomethingDue(record, now)) return 2;
  return statusOf(record) === 'awaiting_checks' ? 1 : 0;
}

function verifiedAt({ projection }: IssueRecord): number {
  return projection.verifiedAt ? Date.parse(projection.verifiedAt) : 0;
}
