import { actionsRunner } from '../../../src/github/actions/runner.js';
import { connectTo, refusal, standIn, watchRequests } from '../connection.js';

const WORKFLOW = `
on:
  workflow_dispatch:
    inputs:
      issue: {}
      command: {}
`;

const github = await standIn({
  files: {
    '.github/workflows/shipper.yml': WORKFLOW,
    '.github/workflows/outdated.yml': 'on: push',
    '.github/workflows/disabled.yml': WORKFLOW,
  },
  settings: { disabledWorkflows: { 'disabled.yml': 'disabled_manually' } },
});

function runnerOf(workflow, access) {
  return actionsRunner(connectTo(github, access), { workflow, defaultBranch: async () => 'main' });
}

function holderOf({ id }) {
  return { nonce: 'n1', place: { runner: 'actions', runId: id, attempt: 1, url: 'the-run' } };
}

const runner = runnerOf('shipper.yml');
const claim = { conclusion: 'success' };

describe('dispatch', () => {
  test('starts the workflow on the default branch', async () => {
    await runner.dispatch(42);

    expect(github.runs().at(-1)).toMatchObject({
      workflow: 'shipper.yml',
      headSha: github.tip('main'),
      inputs: { issue: '42', command: 'sync' },
    });
  });

  test.each([
    ['missing.yml', 'shipper init'],
    ['outdated.yml', 'shipper init'],
    ['disabled.yml', 'Enable it'],
  ])('says what to do about %s', async (workflow, words) => {
    await expect(runnerOf(workflow).dispatch(42)).rejects.toMatchObject(
      refusal('dispatch_failed', words),
    );
  });

  test.each([
    ['actions: write', { token: github.token({ permissions: { actions: 'read' } }) }],
    ['Set `runner` to `local`', { apiUrl: `${github.apiUrl}/api/v3` }],
  ])('names the fix "%s"', async (words, access) => {
    await expect(runnerOf('shipper.yml', access).dispatch(42)).rejects.toMatchObject(
      refusal('dispatch_failed', words),
    );
  });
});

describe('inspect', () => {
  test.each([
    ['claim is running', { claim: {} }],
    ['work is not yet listed', { claim }],
    ['work is queued', { claim, work: { status: 'queued' } }],
    ['work is running', { claim, work: {} }],
  ])('finds the holder alive while %s', async (_, jobs) => {
    const sighting = await runner.inspect(holderOf(github.createRun({ jobs })));

    expect(sighting).toMatchObject({ state: 'alive', supervised: true });
  });

  const own = (step) => ({ selfHosted: true, conclusion: 'failure', steps: [step] });

  const larger = (conclusion) => ({
    runnerGroup: 'Big machines',
    conclusion: 'cancelled',
    steps: [{ name: 'Hosted runner', conclusion }],
  });

  test.each([
    [true, 'cancelled.*GitHub-hosted', { conclusion: 'cancelled' }],
    [true, 'GitHub-hosted', larger('success')],
    [false, 'self-hosted', larger('skipped')],
    [true, 'skipped.*never started', { selfHosted: true, conclusion: 'skipped' }],
    [true, "before the agent's step", own({ name: 'Work', conclusion: 'skipped' })],
    [false, 'failure.*self-hosted', own({ name: 'Work', conclusion: 'failure' })],
    [false, 'self-hosted', own({ name: 'Renamed', conclusion: 'skipped' })],
    [false, 'self-hosted', { selfHosted: true, labels: ['ubuntu-latest'], conclusion: 'failure' }],
  ])('finds an end proven: %s, from "%s"', async (proven, words, work) => {
    const run = github.createRun({ jobs: { claim, work, settle: {} } });
    const ended = { state: 'ended', proven, evidence: expect.stringMatching(words) };
    expect(await runner.inspect(holderOf(run))).toEqual({ ...ended, settling: true });

    github.finishRun(run.id, 'failure');
    expect(await runner.inspect(holderOf(run))).toEqual({ ...ended, settling: false });
  });

  test('does not take one 404 for a run that is gone', async () => {
    const run = github.createRun({ jobs: { claim, work: {} } });
    github.fault({ on: 'actions/get-workflow-run', answer: 404 });

    expect(await runner.inspect(holderOf(run))).toMatchObject({ state: 'alive' });
  });

  test('has proof when work was cancelled in the queue', async () => {
    const run = github.createRun({ jobs: { claim, work: { status: 'queued', selfHosted: true } } });
    github.finishRun(run.id, 'cancelled');

    expect(await runner.inspect(holderOf(run))).toMatchObject({ state: 'ended', proven: true });
  });

  test.each([
    [true, { claim }],
    [false, { claim, renamed: { selfHosted: true } }],
  ])('finds a run with no work job proven: %s', async (proven, jobs) => {
    const run = github.createRun({ jobs, conclusion: 'cancelled' });

    expect(await runner.inspect(holderOf(run))).toMatchObject({ state: 'ended', proven });
  });

  test("does not take a re-run's job for the holder", async () => {
    const run = github.createRun({ jobs: { claim, work: {} }, conclusion: 'failure' });
    github.rerun(run.id);
    github.setJob(run.id, 'work', { status: 'in_progress' });

    expect(await runner.inspect(holderOf(run))).toMatchObject({ state: 'ended', settling: false });
  });

  test('has no proof from a deleted run, and no knowledge in an outage', async () => {
    const run = github.createRun({ jobs: { claim, work: {} } });
    github.fault({ on: 'actions/get-workflow-run', answer: 500, times: 3 });
    expect(await runner.inspect(holderOf(run))).toMatchObject({ state: 'unknown' });

    github.deleteRun(run.id);
    expect(await runner.inspect(holderOf(run))).toMatchObject({ state: 'ended', proven: false });
  });

  test('spends no rate limit while nothing changes', async () => {
    const holder = holderOf(github.createRun({ jobs: { claim, work: {} } }));
    await runner.inspect(holder);
    const requests = watchRequests(github);

    expect(await runner.inspect(holder)).toMatchObject({ state: 'alive' });
    expect(requests().map(({ counted }) => counted)).toEqual([false, false]);
  });
});

test('escalates from waiting to a force-cancel, and takes no accepted cancel for proof', async () => {
  const run = github.createRun({ jobs: { claim, work: {} }, ignores: ['cancel'] });
  const holder = holderOf(run);
  const states = [];

  for (const { apply } of [...runner.escalation(holder), ...runner.escalation(holder)]) {
    await apply();
    states.push((await runner.inspect(holder)).state);
  }

  expect(states).toEqual(['alive', 'alive', 'ended', 'ended', 'ended', 'ended']);
  expect(run.cancels).toEqual(['cancel', 'force-cancel']);
});
