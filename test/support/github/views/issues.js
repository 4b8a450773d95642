import { findIssue, labelNamed } from '../model/issues.js';
import { isPull } from '../model/pulls.js';
import { dependencySummary, parentOf, subIssueSummary } from '../model/relations.js';
import { authorship, userView } from './accounts.js';
import { nodeId } from './ids.js';

const REACTIONS = ['+1', '-1', 'laugh', 'confused', 'heart', 'hooray', 'eyes', 'rocket'];

export function pageOf(repository, issue) {
  return `${repository.htmlUrl}/${isPull(issue) ? 'pull' : 'issues'}/${issue.number}`;
}

export function labelsView(repository, issue) {
  return issue.labels.map((name) => labelNamed(repository, name));
}

export function issueView(repository, issue) {
  const pullRequest = {
    url: `${repository.apiUrl}/pulls/${issue.number}`,
    html_url: pageOf(repository, issue),
    merged_at: issue.merged ? issue.closedAt : null,
  };

  return {
    id: issue.id,
    node_id: nodeId(isPull(issue) ? 'PR' : 'I', issue.id),
    number: issue.number,
    title: issue.title,
    body: issue.body,
    state: issue.state,
    state_reason: issue.stateReason,
    locked: false,
    labels: labelsView(repository, issue),
    comments: repository.comments.filter(({ on }) => on === issue.number).length,
    url: `${repository.apiUrl}/issues/${issue.number}`,
    repository_url: repository.apiUrl,
    html_url: pageOf(repository, issue),
    closed_at: issue.closedAt,
    closed_by: issue.closedBy ? userView(repository, issue.closedBy) : null,
    pull_request: isPull(issue) ? pullRequest : undefined,
    ...(isPull(issue) ? { draft: issue.draft } : relationsView(repository, issue)),
    ...authorship(repository, issue),
  };
}

function relationsView(repository, issue) {
  const { total, completed, percentCompleted } = subIssueSummary(repository, issue);
  const { blockedBy, blocking, totalBlockedBy, totalBlocking } = dependencySummary(
    repository,
    issue,
  );
  const parent = parentOf(repository, issue);

  return {
    parent_issue_url: parent && `${repository.apiUrl}/issues/${parent.number}`,
    sub_issues_summary: { total, completed, percent_completed: percentCompleted },
    issue_dependencies_summary: {
      blocked_by: blockedBy,
      blocking,
      total_blocked_by: totalBlockedBy,
      total_blocking: totalBlocking,
    },
  };
}

export function commentView(repository, comment) {
  const url = `${repository.apiUrl}/issues/comments/${comment.id}`;
  const count = (kind) => comment.reactions.filter(({ content }) => content === kind).length;

  return {
    id: comment.id,
    node_id: nodeId('IC', comment.id),
    body: comment.body,
    url,
    html_url: `${pageOf(repository, findIssue(repository, comment.on))}#issuecomment-${comment.id}`,
    issue_url: `${repository.apiUrl}/issues/${comment.on}`,
    reactions: {
      url: `${url}/reactions`,
      total_count: comment.reactions.length,
      ...Object.fromEntries(REACTIONS.map((kind) => [kind, count(kind)])),
    },
    ...authorship(repository, comment),
  };
}

export function reactionView(repository, { id, login, content, at }) {
  return { id, content, user: userView(repository, login), created_at: at };
}

export function eventView(repository, { id, by, at, details }) {
  const actor = userView(repository, by);
  const request = details.reviewer && {
    review_requester: actor,
    ...reviewerView(repository, details.reviewer),
  };
  return { id, actor, created_at: at, ...details, ...request };
}

export function reviewerView(repository, { login, team }) {
  if (login) return { requested_reviewer: userView(repository, login) };
  return { requested_team: { id: repository.idOf('team', team), name: team, slug: team } };
}
