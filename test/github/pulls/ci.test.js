import { gitHubPulls } from '../../../src/github/pulls/pull-requests.js';
import { connectTo, refusal, standIn, watchRequests } from '../connection.js';
import { proposed } from './proposed.js';

const github = await standIn({ maxPageSize: 2 });
const pulls = gitHubPulls(connectTo(github));

let sha;
let record;

beforeEach(() => {
  ({ sha, record } = proposed(github));
});

const check = (name, state) => github.setCheck(sha, name, state);
const status = (context, state) => github.setStatus(sha, context, state);
const run = (options) =>
  github.createRun({ workflow: 'ci.yml', event: 'pull_request', ref: sha, ...options });

const passed = { conclusion: 'success' };
const failed = { conclusion: 'failure' };
const cancelled = { conclusion: 'cancelled' };
const skipped = { conclusion: 'skipped' };

test.each([
  ['no check', 'absent', 'No check has reported', () => []],
  ['only skipped checks', 'absent', 'was skipped', () => check('a', { conclusion: 'skipped' })],
  ['a check and a status', 'passed', '`a`, `b` passed', () => [check('a'), status('b', 'success')]],
  ['a running check', 'pending', 'Waiting for `a`', () => check('a', { status: 'in_progress' })],
  ['a pending status', 'pending', 'Waiting for `b`', () => [check('a'), status('b', 'pending')]],
  [
    'a cancelled check',
    'failed',
    '`a` was cancelled',
    () => check('a', { conclusion: 'cancelled' }),
  ],
  [
    'an error on the second page of statuses',
    'failed',
    '`c` failed',
    () => [status('a', 'success'), status('b', 'success'), status('c', 'error')],
  ],
  ['a run that has no job yet', 'pending', 'ci.yml', () => [check('a'), run()]],
  ['a run with jobs still to come', 'pending', 'ci.yml', () => run({ jobs: { a: passed } })],
  ['a run that fails without a job', 'failed', 'ci.yml', () => [check('a'), run(failed)]],
  [
    'a run that waits for approval',
    'unapproved',
    'must approve .*ci.yml',
    () => [check('a'), run({ conclusion: 'action_required' })],
  ],
  [
    'a failed run that a later one has replaced',
    'passed',
    '`a` passed',
    () => [run({ jobs: { a: failed }, ...failed }), run({ jobs: { a: passed }, ...passed })],
  ],
  [
    'a check that failed and then passed',
    'passed',
    '`a` passed',
    () => [check('a', failed), check('a')],
  ],
  [
    'a check that passed and then failed',
    'failed',
    '`a` failed',
    () => [check('a'), check('a', failed)],
  ],
  [
    'a failed run, and a later one that was skipped',
    'failed',
    '`a` failed',
    () => [run({ jobs: { a: failed }, ...failed }), run({ jobs: { a: skipped }, ...skipped })],
  ],
  [
    'a failure and a pass of one name in two workflows',
    'failed',
    '`a` failed',
    () => [
      run({ jobs: { a: failed }, ...failed }),
      run({ workflow: 'b.yml', jobs: { a: passed }, ...passed }),
    ],
  ],
  [
    "only Shipper's own workflow",
    'absent',
    'No check',
    () => run({ workflow: 'shipper-wake.yml', jobs: { wake: passed, other: {} } }),
  ],
])('reads %s as %s', async (_, state, detail, arrange) => {
  arrange();
  const { ci } = await pulls.observe(record);

  expect(ci).toMatchObject({ state, detail: expect.stringMatching(detail) });
});

test.each([
  ['a ruleset', false],
  ['branch protection', true],
])('waits for a check that %s requires', async (_, classic) => {
  const other = github.addRepository({ repository: `acme/protected-${classic}` });
  const pull = proposed(other);
  const guarded = gitHubPulls(connectTo({ ...github, ...other }));
  other.protect('main', { checks: ['required'], classic });
  other.setCheck(pull.sha, 'optional');

  expect((await guarded.observe(pull.record)).ci).toEqual({
    state: 'pending',
    detail: expect.stringContaining('requires `required`'),
  });

  other.setCheck(pull.sha, 'required');
  expect((await guarded.observe(pull.record)).ci.state).toBe('passed');
});

test("reads a private App's check, which comes with an error", async () => {
  github.settings.privateApps = ['scanner', 'auditor'];
  check('scan', { app: 'scanner', ...failed });
  check('scan', { app: 'auditor' });

  expect((await pulls.observe(record)).ci).toMatchObject({
    state: 'failed',
    detail: '`scan` failed.',
  });
});

const failures = async () =>
  (await pulls.observe(record)).snapshot.checks.filter(({ state }) => state === 'failed');

test.each([
  ['alone', () => run({ jobs: { a: cancelled }, ...cancelled }), [{ twinPassed: false }]],
  [
    'after its twin passed',
    () => [run({ jobs: { a: passed }, ...passed }), run({ jobs: { a: cancelled }, ...cancelled })],
    [{ twinPassed: true }],
  ],
  ['before it had a job', () => run(cancelled), [{ twinPassed: false }]],
  [
    "by its sibling's failure",
    () => run({ jobs: { a: failed, b: cancelled }, ...failed }),
    [undefined, undefined],
  ],
])('tells a job that was cancelled %s', async (_, arrange, expected) => {
  arrange();

  expect((await failures()).map((each) => each.cancelled)).toEqual(expected);
});

test('no agent is told of a cancelled run', async () => {
  run({ jobs: { a: cancelled }, ...cancelled });
  expect((await pulls.observe(record)).ciFailure).toBeUndefined();

  run({ workflow: 'lint.yml', jobs: { lint: failed }, ...failed });
  const { report } = (await pulls.observe(record)).ciFailure;

  expect(report).toContain('"lint"');
  expect(report).not.toContain('"a"');
});

describe('running CI again', () => {
  const wish = async () => [
    record.pullRequest.number,
    (await pulls.observe(record)).ci.failures.map(({ attempt }) => attempt),
  ];

  test('repeats only the failed jobs, once though the reply is lost', async () => {
    const ci = run({ jobs: { a: passed, b: failed, c: failed }, ...failed });
    github.fault({ on: 'actions/re-run-workflow-failed-jobs', answer: 'lost' });

    await pulls.rerunCi(...(await wish()));

    expect(ci.attempt).toBe(2);
    expect((await pulls.observe(record)).ci.detail).toMatch(/^Waiting for `b`, `c`/);
  });

  test('after a crash, runs what was left out and not what has failed again meanwhile', async () => {
    const first = run({ jobs: { a: failed }, ...failed });
    const second = run({ workflow: 'lint.yml', jobs: { lint: failed }, ...failed });
    const [pull, attempts] = await wish();

    await pulls.rerunCi(pull, attempts.slice(0, 1));
    github.setJob(first.id, 'a', failed);
    github.finishRun(first.id, 'failure');
    await pulls.rerunCi(pull, attempts);

    expect([first.attempt, second.attempt]).toEqual([2, 2]);
  });

  test('starts the whole of a run that was cancelled before it had a job', async () => {
    const ci = run(cancelled);

    await pulls.rerunCi(...(await wish()));

    expect(ci.attempt).toBe(2);
  });

  test('is refused with the permission that the token lacks', async () => {
    run({ jobs: { a: failed }, ...failed });
    const permissions = {
      ...{ actions: 'read', checks: 'read', statuses: 'read' },
      ...{ contents: 'read', issues: 'read', pull_requests: 'read' },
    };
    const reader = gitHubPulls(connectTo(github, { token: github.token({ permissions }) }));

    const asking = reader.rerunCi(...(await wish()));
    await expect(asking).rejects.toMatchObject(refusal('pull_refused', /`actions: write`/));
  });

  test('is refused for a run that cannot be repeated', async () => {
    run({ conclusion: 'startup_failure' });

    const asking = pulls.rerunCi(...(await wish()));
    await expect(asking).rejects.toMatchObject(
      refusal('pull_refused', /cannot be retried.*new run/),
    );
  });
});

test('holds a failure back until every check has ended', async () => {
  check('lint', { ...failed, summary: 'Line too long' });
  check('test', { status: 'queued' });
  expect(await pulls.observe(record)).toMatchObject({
    ci: { state: 'pending' },
    ciFailure: undefined,
  });

  check('test');

  expect((await pulls.observe(record)).ciFailure).toEqual({
    optional: false,
    report: expect.stringMatching(/"lint".*Line too long/s),
  });
});

test("gives the end of a failed job's log, without its clean-up, and fetches it once", async () => {
  const lines = [
    ...Array.from({ length: 50_000 }, (_, index) => `step ${index}`),
    '\u001b[31mexpected 2, got 3\u001b[0m',
    '##[error]Process completed with exit code 1.',
    'Post job cleanup.',
  ];
  const log = lines.join('\n');
  run({ jobs: { test: { ...failed, log } }, ...failed });
  const requests = watchRequests(github);

  const { ciFailure } = await pulls.observe(record);
  const body = ciFailure.report;
  expect(body).toMatch(/ {4}expected 2, got 3\n {4}##\[error].*code 1\.$/);
  expect(body.length).toBeLessThan(10_000);

  record.commits.push({ revision: sha, ciFailure });
  expect(await pulls.observe(record)).toMatchObject({
    ci: { state: 'failed' },
    ciFailure: undefined,
  });
  expect(requests('actions/download-job-logs-for-workflow-run')).toHaveLength(1);
});

test('reports a failure whose log is out of reach', async () => {
  run({ jobs: { test: failed }, ...failed });
  github.fault({ on: 'actions/download-job-logs-for-workflow-run', answer: 500, times: 3 });

  const body = (await pulls.observe(record)).ciFailure.report;
  expect(body).toMatch(/"test".*could not be fetched/s);
});
