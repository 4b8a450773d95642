import { readWorkflow, WORKFLOWS } from '../model/runs.js';
import { appView, repositoryView, userView } from './accounts.js';

export function workflowView(repository, file) {
  const path = `${WORKFLOWS}/${file}`;

  return {
    id: repository.idOf('workflow', file),
    name: readWorkflow(repository, file)?.name ?? path,
    path,
    state: repository.settings.disabledWorkflows[file] ?? 'active',
  };
}

export function runView(repository, run) {
  return {
    id: run.id,
    name: run.name,
    display_title: run.title ?? run.name,
    path: `${WORKFLOWS}/${run.workflow}`,
    workflow_id: repository.idOf('workflow', run.workflow),
    check_suite_id: run.suiteId,
    run_number: run.number,
    run_attempt: run.attempt,
    event: run.event,
    status: run.status,
    conclusion: run.conclusion,
    head_sha: run.headSha,
    head_branch: run.headBranch,
    head_commit: { id: run.headSha, timestamp: run.createdAt },
    pull_requests: pullsAt(repository, run.headSha),
    actor: userView(repository, run.actor),
    triggering_actor: userView(repository, run.actor),
    url: `${repository.apiUrl}/actions/runs/${run.id}`,
    html_url: `${repository.htmlUrl}/actions/runs/${run.id}`,
    created_at: run.createdAt,
    updated_at: run.updatedAt,
    run_started_at: run.startedAt,
    repository: repositoryView(repository),
    head_repository: repositoryView(repository),
  };
}

export function jobView(repository, run, job) {
  return {
    id: job.id,
    run_id: run.id,
    run_attempt: run.attempt,
    name: job.name,
    workflow_name: run.name,
    status: job.status,
    conclusion: job.conclusion,
    head_sha: run.headSha,
    head_branch: run.headBranch,
    html_url: jobPage(repository, run, job),
    created_at: job.createdAt,
    // GitHub gives a start time even to a job that no runner has taken.
    started_at: job.startedAt ?? job.createdAt,
    completed_at: job.completedAt ?? null,
    steps: job.steps.map((step, index) => ({ number: index + 1, ...stepView(job, step) })),
    labels: job.labels ?? [job.selfHosted ? 'self-hosted' : 'ubuntu-latest'],
    ...runnerOf(job),
  };
}

function stepView(job, step) {
  const status = step.status ?? (step.conclusion ? 'completed' : 'in_progress');
  const startedAt = status === 'queued' ? null : (job.startedAt ?? job.createdAt);
  const completedAt = status === 'completed' ? (job.completedAt ?? startedAt) : null;

  return { status, started_at: startedAt, completed_at: completedAt, ...step };
}

function runnerOf(job) {
  const runner = (id, name, groupId, group) => ({
    runner_id: id,
    runner_name: name,
    runner_group_id: groupId,
    runner_group_name: group,
  });

  if (!job.started) {
    return job.conclusion === 'cancelled' ? runner(0, '', 0, '') : runner(null, null, null, null);
  }
  if (job.selfHosted) return runner(21, 'build-machine', 1, 'Default');
  if (job.runnerGroup) return runner(1_000_000_002, 'eight-cores-1000000002', 3, job.runnerGroup);
  return runner(1_000_000_001, 'GitHub Actions 1000000001', 0, 'GitHub Actions');
}

export function artifactView(repository, artifact) {
  return {
    id: artifact.id,
    name: artifact.name,
    size_in_bytes: artifact.bytes.length,
    digest: artifact.digest,
    expired: artifact.isExpired(),
    archive_download_url: `${repository.apiUrl}/actions/artifacts/${artifact.id}/zip`,
    created_at: artifact.createdAt,
    updated_at: artifact.createdAt,
    expires_at: repository.site.timestamp(artifact.expiresAt),
    workflow_run: { id: artifact.runId, repository_id: repository.id },
  };
}

export function checkPage(repository, check) {
  return check.run
    ? jobPage(repository, check.run, check)
    : `${repository.htmlUrl}/runs/${check.id}`;
}

export function checkView(repository, check) {
  const page = checkPage(repository, check);

  return {
    id: check.id,
    name: check.name,
    head_sha: check.sha,
    status: check.status,
    conclusion: check.conclusion,
    html_url: page,
    details_url: page,
    started_at: check.startedAt ?? check.createdAt,
    completed_at: check.completedAt ?? null,
    output: { summary: check.summary ?? null },
    check_suite: { id: check.suiteId },
    app: appView(repository, check.app),
    pull_requests: pullsAt(repository, check.sha),
  };
}

export function suiteView(repository, suite) {
  const pulls = pullsAt(repository, suite.sha);

  return {
    id: suite.id,
    head_sha: suite.sha,
    head_branch: suite.headBranch ?? pulls[0]?.head.ref ?? null,
    head_commit: { id: suite.sha, timestamp: suite.createdAt },
    status: suite.status,
    conclusion: suite.conclusion,
    latest_check_runs_count: suite.count,
    app: appView(repository, suite.app),
    pull_requests: pulls,
    repository: repositoryView(repository),
    created_at: suite.createdAt,
    updated_at: suite.updatedAt ?? suite.createdAt,
  };
}

const jobPage = (repository, run, job) =>
  `${repository.htmlUrl}/actions/runs/${run.id}/job/${job.id}`;

function pullsAt(repository, sha) {
  const repo = { id: repository.id, name: repository.name, url: repository.apiUrl };

  return repository.issues
    .filter((pull) => pull.state === 'open' && pull.headSha === sha && !pull.fork)
    .map((pull) => ({
      id: pull.id,
      number: pull.number,
      head: { ref: pull.head, sha, repo },
      base: { ref: pull.base, sha: pull.baseSha, repo },
    }));
}
