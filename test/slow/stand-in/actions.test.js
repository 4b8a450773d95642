import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getOctokit } from '@actions/github';
import { execa } from 'execa';
import { scratchFolder, until, writeFiles } from '../../support/scratch.js';
import { startGitHub } from '../../support/github/index.js';

const repo = { owner: 'acme', repo: 'widgets' };

const WORKFLOW = `name: Shipper
on:
  workflow_dispatch:
    inputs:
      issue: { required: true }
      command: { default: status }
`;

let github;
let actions;

beforeEach(async () => {
  github = await startGitHub({ files: { '.github/workflows/shipper.yml': WORKFLOW } });
  actions = getOctokit(github.token(), { baseUrl: github.apiUrl }).rest.actions;
});
afterEach(() => github.close());

function dispatch(fields) {
  return actions.createWorkflowDispatch({
    ...repo,
    workflow_id: 'shipper.yml',
    ref: 'main',
    ...fields,
  });
}

/** Runs a script as a job of this run would, with the real artifact client as `client`. */
async function inJob(run, cwd, script) {
  const source = `import client from '@actions/artifact'; const cwd = process.argv[1]; ${script}`;
  const env = { ...github.env(), ...github.artifactEnv(run.id) };
  await execa('node', ['--input-type=module', '--eval', source, cwd], { env });
}

test('starts a run for a dispatch, and tells the hook', async () => {
  const started = [];
  github.onDispatch((run) => started.push(run));

  const { data } = await dispatch({ inputs: { issue: '7' }, return_run_details: true });
  expect(await until(() => started[0])).toMatchObject({
    id: data.workflow_run_id,
    inputs: { issue: '7', command: 'status' },
  });

  expect((await dispatch({ inputs: { issue: '8' } })).status).toBe(204);
  expect(
    (await actions.listWorkflowRuns({ ...repo, workflow_id: 'shipper.yml' })).data.total_count,
  ).toBe(2);

  const runs = await actions.listWorkflowRunsForRepo({ ...repo, head_sha: github.tip() });
  expect(runs.data.workflow_runs).toMatchObject([
    { status: 'queued' },
    { id: data.workflow_run_id },
  ]);
});

test('checks a dispatch against the workflow file', async () => {
  await expect(dispatch({})).rejects.toThrow("Required input 'issue' not provided");
  await expect(dispatch({ inputs: { issue: '1', mode: 'x' } })).rejects.toThrow(
    /Unexpected inputs/,
  );
  await expect(dispatch({ ref: 'absent' })).rejects.toThrow(/No ref found/);
  await expect(dispatch({ workflow_id: 'other.yml' })).rejects.toMatchObject({ status: 404 });

  github.settings.disabledWorkflows['shipper.yml'] = 'disabled_inactivity';
  await expect(dispatch({ inputs: { issue: '1' } })).rejects.toThrow(/disabled workflow/);

  const [workflow] = (await actions.listRepoWorkflows(repo)).data.workflows;
  expect(workflow).toMatchObject({ name: 'Shipper', state: 'disabled_inactivity' });
  expect((await actions.getWorkflow({ ...repo, workflow_id: workflow.id })).data).toEqual(workflow);
});

test('keeps the jobs and logs of each attempt', async () => {
  const work = { selfHosted: true, steps: [{ name: 'Work' }], log: 'Boom\n' };
  const run = github.createRun({ jobs: { work, settle: { status: 'queued' } } });
  github.finishRun(run.id, 'failure');
  github.rerun(run.id);

  const attempt = { ...repo, run_id: run.id, attempt_number: 1 };
  const { jobs } = (await actions.listJobsForWorkflowRunAttempt(attempt)).data;
  expect(jobs).toMatchObject([
    {
      conclusion: 'failure',
      labels: ['self-hosted'],
      runner_group_name: 'Default',
      steps: [{ name: 'Work', started_at: expect.any(String), completed_at: null }],
    },
    { conclusion: 'skipped', runner_name: null },
  ]);

  expect((await actions.listJobsForWorkflowRun({ ...repo, run_id: run.id })).data.jobs).toEqual([]);
  expect((await actions.getWorkflowRunAttempt(attempt)).data.status).toBe('completed');
  expect((await actions.getWorkflowRun({ ...repo, run_id: run.id })).data).toMatchObject({
    status: 'queued',
    run_attempt: 2,
  });
  expect(
    (await actions.downloadJobLogsForWorkflowRun({ ...repo, job_id: jobs[0].id })).data,
  ).toMatch(/Z Boom/);
});

test('can accept a cancel and ignore it', async () => {
  const run = github.createRun({ jobs: { work: {} }, ignores: ['cancel'] });
  const target = { ...repo, run_id: run.id };

  expect((await actions.cancelWorkflowRun(target)).status).toBe(202);
  expect(run.status).toBe('in_progress');

  await actions.forceCancelWorkflowRun(target);
  expect(run).toMatchObject({ conclusion: 'cancelled', jobs: [{ conclusion: 'cancelled' }] });
  await expect(actions.cancelWorkflowRun(target)).rejects.toMatchObject({ status: 409 });
});

test('leaves a cancel to the hook, and reports what a hook throws', async () => {
  const run = github.createRun({ jobs: { work: {} } });
  github.onCancel(() => Promise.reject(new Error('No such process')));

  await actions.cancelWorkflowRun({ ...repo, run_id: run.id });
  expect(run.status).toBe('in_progress');
  await expect(github.close()).rejects.toThrow(/No such process/);
});

test('serves the real artifact client, within a run and from another', async () => {
  const [first, second] = [github.createRun(), github.createRun()];
  const folder = scratchFolder();
  writeFiles(folder, { 'in/outcome.json': 'Done' });

  await inJob(
    first,
    folder,
    `
    await client.uploadArtifact('outcome', [cwd + '/in/outcome.json'], cwd + '/in', { retentionDays: 7 });
    const { artifact } = await client.getArtifact('outcome');
    await client.downloadArtifact(artifact.id, { path: cwd + '/same' });`,
  );

  await inJob(
    second,
    folder,
    `
    const findBy = { token: process.env.GITHUB_TOKEN, workflowRunId: ${first.id}, repositoryOwner: 'acme', repositoryName: 'widgets' };
    const { artifact } = await client.getArtifact('outcome', { findBy });
    const options = { path: cwd + '/other', findBy, expectedHash: artifact.digest };
    if ((await client.downloadArtifact(artifact.id, options)).digestMismatch) process.exit(1);`,
  );

  expect(readFileSync(join(folder, 'same/outcome.json'), 'utf8')).toBe('Done');
  expect(readFileSync(join(folder, 'other/outcome.json'), 'utf8')).toBe('Done');

  github.expireArtifacts(first.id);
  const [artifact] = (await actions.listWorkflowRunArtifacts({ ...repo, run_id: first.id })).data
    .artifacts;
  expect((await actions.listArtifactsForRepo(repo)).data.artifacts).toEqual([artifact]);
  expect(artifact.expired).toBe(true);
  await expect(
    actions.downloadArtifact({ ...repo, artifact_id: artifact.id, archive_format: 'zip' }),
  ).rejects.toMatchObject({ status: 410 });
});
