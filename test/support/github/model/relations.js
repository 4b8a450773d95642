// Sub-issues, and issues that block others.
import { found, invalid } from '../errors.js';
import { touch } from './issues.js';
import { isPull } from './pulls.js';

const numbered = (repository, numbers = []) => numbers.map((one) => repository.issues[one - 1]);
const openAmong = (issues) => issues.filter(({ state }) => state === 'open').length;

export const subIssuesOf = (repository, issue) => numbered(repository, issue.subIssues);
export const blockedBy = (repository, issue) => numbered(repository, issue.blockedBy);

export const parentOf = ({ issues }, { number }) =>
  issues.find((other) => other.subIssues?.includes(number));

export const blocking = ({ issues }, { number }) =>
  issues.filter((other) => other.blockedBy?.includes(number));

export function subIssueSummary(repository, issue) {
  const children = subIssuesOf(repository, issue);
  const [total, completed] = [children.length, children.length - openAmong(children)];
  return { total, completed, percentCompleted: total && Math.floor((100 * completed) / total) };
}

export function dependencySummary(repository, issue) {
  const [blockers, blocked] = [blockedBy(repository, issue), blocking(repository, issue)];

  return {
    blockedBy: openAmong(blockers),
    blocking: openAmong(blocked),
    totalBlockedBy: blockers.length,
    totalBlocking: blocked.length,
  };
}

export function addSubIssue(repository, parent, child, { replace = false } = {}) {
  const refuse = (message) => invalid('Issue', message, 'sub_issue_id');
  const former = parentOf(repository, child);
  const above = lineage(repository, parent);

  if (isPull(parent) || isPull(child)) throw refuse('Sub issue may only be an issue');
  if (former === parent) throw refuse('Issue may not contain duplicate sub-issues');
  if (former && !replace) throw refuse('Sub issue may only have one parent');
  if (above.includes(child)) throw refuse('Sub issue may not create a circular dependency');
  if (above.length >= 8) throw refuse('Sub issues may not be nested more than 8 levels deep');
  if (parent.subIssues?.length >= 100) throw refuse('Parent cannot have more than 100 sub-issues');

  if (former) removeSubIssue(repository, former, child);
  return link(repository, parent, 'subIssues', child);
}

/** Only a direct cycle is refused, so three issues can still block each other in a ring. */
export function addBlocker(repository, issue, blocker) {
  const refuse = (message) => invalid('Issue', message, 'issue_id');

  if (isPull(issue) || isPull(blocker)) throw refuse('Target issue may only be an issue');
  if (issue === blocker) throw refuse('Target issue cannot be the same as the source issue');
  if (issue.blockedBy?.includes(blocker.number)) {
    throw refuse('Target issue has already been taken');
  }
  if (blocker.blockedBy?.includes(issue.number)) {
    throw refuse('This dependency would create a cycle');
  }
  if (issue.blockedBy?.length >= 50) {
    throw refuse('An issue cannot be blocked by more than 50 issues');
  }

  return link(repository, issue, 'blockedBy', blocker);
}

export const removeSubIssue = (repository, parent, child) =>
  unlink(repository, parent, 'subIssues', child);
export const removeBlocker = (repository, issue, blocker) =>
  unlink(repository, issue, 'blockedBy', blocker);

function lineage(repository, issue) {
  return issue ? [issue, ...lineage(repository, parentOf(repository, issue))] : [];
}

function link(repository, issue, list, other) {
  issue[list] = [...(issue[list] ?? []), other.number];
  touch(repository, issue);
  return issue;
}

function unlink(repository, issue, list, other) {
  found(issue[list]?.find((number) => number === other.number));
  issue[list] = issue[list].filter((number) => number !== other.number);
  touch(repository, issue);
  return issue;
}
