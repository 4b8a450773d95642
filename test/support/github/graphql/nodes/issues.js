import { issuesClosedBy } from '../../model/closing.js';
import { isPull } from '../../model/pulls.js';
import {
  blockedBy,
  blocking,
  dependencySummary,
  parentOf,
  subIssuesOf,
  subIssueSummary,
} from '../../model/relations.js';
import { demand, denial } from '../errors.js';
import { identity } from './accounts.js';
import { conversationFields } from './conversation.js';

export function issueNode(scope, issue) {
  demand(scope, 'issues:read');

  const { repository } = scope;
  const related = (find) => () => find(repository, issue).map(scope.subjectNode);

  return {
    ...identity('Issue', 'I', issue.id),
    ...conversationFields(scope, issue),
    state: issue.state.toUpperCase(),
    stateReason: issue.stateReason?.toUpperCase(),

    subIssues: related(subIssuesOf),
    blockedBy: related(blockedBy),
    blocking: related(blocking),
    subIssuesSummary: () => subIssueSummary(repository, issue),
    issueDependenciesSummary: () => dependencySummary(repository, issue),

    parent() {
      const parent = parentOf(repository, issue);
      return parent && scope.subjectNode(parent);
    },

    closedByPullRequestsReferences: ({ includeClosedPrs }) =>
      repository.issues
        .filter((pull) => isPull(pull) && issuesClosedBy(repository, pull).includes(issue))
        .filter((pull) => includeClosedPrs || pull.state === 'open' || pull.merged)
        .map((pull) => denial(scope, 'pull_requests:read') ?? scope.subjectNode(pull)),
  };
}
