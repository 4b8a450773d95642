import { found, HttpError } from '../errors.js';
import { cancelRun, findRun, rerunAllJobs, rerunFailedJobs } from '../model/runs.js';
import { downloadUrl, signedUrl } from '../services/blobs.js';
import { artifactView, jobView, runView } from '../views/actions.js';
import { fits, paged } from './lists.js';
import { workflowIn } from './workflows.js';

const runIn = ({ repository, params }) => findRun(repository, params.run_id);
const attemptsOf = (run) => [...run.earlierAttempts, run];
const attemptIn = (call) => found(attemptsOf(runIn(call))[call.params.attempt_number - 1]);
const redirect = (location) => ({ status: 302, headers: { location } });

function listRuns(call, workflow) {
  const { repository, query } = call;

  const runs = repository.runs
    .filter((run) => fits(workflow, run.workflow) && fits(query.head_sha, run.headSha))
    .filter((run) => fits(query.branch, run.headBranch) && fits(query.event, run.event))
    .filter((run) => fits(query.actor, run.actor) && fits(query.check_suite_id, run.suiteId))
    .filter((run) => fits(query.status, run.status) || query.status === run.conclusion);

  return paged(call, runs.reverse(), (run) => runView(repository, run), 'workflow_runs');
}

function listJobs(call, attempts) {
  const jobs = attempts.flatMap((run) => run.jobs.map((job) => jobView(call.repository, run, job)));
  return paged(call, jobs, (job) => job, 'jobs');
}

function listArtifacts(call, runId) {
  const artifacts = call.repository.artifacts.filter(
    (artifact) => fits(runId, artifact.runId) && fits(call.query.name, artifact.name),
  );
  const ordered = call.query.direction === 'asc' ? artifacts : artifacts.reverse();
  return paged(call, ordered, (artifact) => artifactView(call.repository, artifact), 'artifacts');
}

function cancelling(kind) {
  return {
    needs: 'actions:write',
    answer(call) {
      cancelRun(call.repository, runIn(call), kind);
      return { status: 202, data: {} };
    },
  };
}

function rerunning(rerun) {
  return {
    needs: 'actions:write',
    answer(call) {
      rerun(call.repository, runIn(call));
      return { status: 201, data: {} };
    },
  };
}

const reading = (answer, unsupported) => ({ needs: 'actions:read', answer, unsupported });

export const runOperations = {
  'actions/list-workflow-runs-for-repo': reading((call) => listRuns(call), ['created']),
  'actions/list-workflow-runs': reading((call) => listRuns(call, workflowIn(call)), ['created']),

  'actions/get-workflow-run': reading((call) => ({ data: runView(call.repository, runIn(call)) })),
  'actions/get-workflow-run-attempt': reading((call) => ({
    data: runView(call.repository, attemptIn(call)),
  })),

  'actions/list-jobs-for-workflow-run-attempt': reading((call) =>
    listJobs(call, [attemptIn(call)]),
  ),
  'actions/list-jobs-for-workflow-run': reading((call) =>
    listJobs(call, call.query.filter === 'all' ? attemptsOf(runIn(call)) : [runIn(call)]),
  ),

  'actions/download-job-logs-for-workflow-run': reading(({ site, repository, params }) => {
    const jobs = repository.runs.flatMap(attemptsOf).flatMap((attempt) => attempt.jobs);
    const job = found(jobs.find(({ id, started }) => id === params.job_id && started));

    const stamp = job.startedAt.replace('Z', '.0000000Z');
    const bytes = `\uFEFF${job.log.replaceAll(/^(?=.)/gm, `${stamp} `)}`;
    return redirect(signedUrl(site, 'job-logs.txt', { bytes, type: 'text/plain' }));
  }),

  'actions/re-run-workflow': rerunning(rerunAllJobs),
  'actions/re-run-workflow-failed-jobs': rerunning(rerunFailedJobs),

  'actions/cancel-workflow-run': cancelling('cancel'),
  'actions/force-cancel-workflow-run': cancelling('force-cancel'),

  'actions/list-artifacts-for-repo': reading((call) => listArtifacts(call)),
  'actions/list-workflow-run-artifacts': reading((call) => listArtifacts(call, runIn(call).id)),

  'actions/delete-artifact': {
    needs: 'actions:write',
    answer({ repository, params }) {
      const artifact = found(repository.artifacts.find(({ id }) => id === params.artifact_id));

      repository.artifacts = repository.artifacts.filter((other) => other !== artifact);
      return { status: 204 };
    },
  },

  'actions/download-artifact': reading(({ site, repository, params }) => {
    const isZip = params.archive_format === 'zip';
    const artifact = found(
      repository.artifacts.find(({ id }) => isZip && id === params.artifact_id),
    );

    if (artifact.isExpired()) throw new HttpError(410, 'Artifact has expired');
    return redirect(downloadUrl(site, artifact));
  }),
};
