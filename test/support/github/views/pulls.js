import { findIssue } from '../model/issues.js';
import { placeNow } from '../model/threads.js';
import { authorship, repositoryView, userView } from './accounts.js';
import { nodeId } from './ids.js';
import { issueView, reviewerView } from './issues.js';

export function pullView(repository, pull) {
  const requests = pull.reviewRequests.map((request) => reviewerView(repository, request));

  return {
    ...issueView(repository, pull),
    url: `${repository.apiUrl}/pulls/${pull.number}`,
    issue_url: `${repository.apiUrl}/issues/${pull.number}`,
    head: branchView(repository, pull.head, pull.headSha, pull.fork),
    base: branchView(repository, pull.base, pull.baseSha),
    maintainer_can_modify: pull.maintainerCanModify,
    requested_reviewers: requests.flatMap((request) => request.requested_reviewer ?? []),
    requested_teams: requests.flatMap((request) => request.requested_team ?? []),
    merged: pull.merged,
    merged_at: pull.merged ? pull.closedAt : null,
    merged_by: pull.merged ? userView(repository, pull.mergedBy) : null,
    merge_commit_sha: pull.mergeSha ?? null,
    mergeable: null,
    mergeable_state: 'unknown',
    review_comments: pull.reviewComments.length,
  };
}

function branchView(repository, ref, sha, fork) {
  const owner = fork ?? repository.owner;
  const user = userView(repository, owner);
  const repo = repositoryView(repository);

  if (fork) {
    const id = repository.idOf('fork', fork);
    Object.assign(repo, { id, fork: true, owner: user, full_name: `${fork}/${repository.name}` });
    repo.pushed_at = repository.forksPushedAt.get(fork) ?? repo.pushed_at;
  }
  return { ref, sha, label: `${owner}:${ref}`, user, repo };
}

export function reviewView(repository, review) {
  return {
    id: review.id,
    node_id: nodeId('PRR', review.id),
    body: review.body,
    state: review.state,
    commit_id: review.commit,
    submitted_at: review.state === 'PENDING' ? undefined : review.at,
    html_url: `${repository.htmlUrl}/pull/${review.on}#pullrequestreview-${review.id}`,
    pull_request_url: `${repository.apiUrl}/pulls/${review.on}`,
    ...authorship(repository, review),
  };
}

export function reviewCommentView(repository, comment) {
  const pull = findIssue(repository, comment.on);
  const { outdated, line, startLine } = placeNow(repository, pull, comment);

  return {
    id: comment.id,
    node_id: nodeId('PRRC', comment.id),
    pull_request_review_id: comment.reviewId,
    in_reply_to_id: comment.replyTo,
    body: comment.body,
    path: comment.path,
    subject_type: comment.line === null ? 'file' : 'line',
    // GitHub sends null for an outdated line, which its description does not allow.
    line: line ?? undefined,
    original_line: comment.line ?? undefined,
    start_line: startLine,
    original_start_line: comment.startLine,
    start_side: comment.startSide ?? undefined,
    side: comment.side,
    diff_hunk: comment.hunk,
    commit_id: outdated ? comment.commit : pull.headSha,
    original_commit_id: comment.commit,
    html_url: `${repository.htmlUrl}/pull/${comment.on}#discussion_r${comment.id}`,
    pull_request_url: `${repository.apiUrl}/pulls/${comment.on}`,
    ...authorship(repository, comment),
  };
}
