import { gitHubPulls } from '../../../src/github/pulls/pull-requests.js';
import { connectTo, standIn, watchRequests } from '../connection.js';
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
const skipped = { conclusion: 'skipped' };

test.each([
  ['no check', 'absent', 'No check has reported', () => []],
  ['only skipped checks', 'absent', 'was skipped', () => check('a', { conclusion: 'skipped' })],
  ['a check and a status', 'passed', '`a`, `b` passed', () => [check('a'), status('b', 'success')]],
  ['a running check', 'pending', 'Waiting for `a`', () => check('a', { status: 'in_progress' })],
  ['a pending status', 'pending', 'Waiting for `b`', () => [check('a'), status('b', 'pending')]],
  ['a cancelled check', 'failed', '`a` failed', () => check('a', { conclusion: 'cancelled' })],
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

test('expects the workflows that run on every pull request, and no others', async () => {
  const triggers = {
    'plain.yml': 'pull_request',
    'listed.yaml': '[push, pull_request]',
    'based.yml': '{ pull_request: { branches: [ma*] } }',
    'paths.yml': '{ pull_request: { paths: [docs/**] } }',
    'release.yml': "{ pull_request: { branches: ['**', '!main'] } }",
    'labelled.yml': '{ pull_request: { types: [labeled] } }',
    'pushed.yml': 'push',
    'disabled.yml': 'pull_request',
    'broken.yml': '[pull_request',
  };
  const files = Object.entries(triggers).map(([name, on]) => [
    `.github/workflows/${name}`,
    `on: ${on}\n`,
  ]);
  const other = github.addRepository({
    repository: 'acme/workflows',
    files: Object.fromEntries(files),
  });
  other.settings.disabledWorkflows = { 'disabled.yml': 'disabled_manually' };
  const pull = proposed(other);
  other.setCheck(pull.sha, 'licence');

  expect((await gitHubPulls(connectTo({ ...github, ...other })).observe(pull.record)).ci).toEqual({
    state: 'pending',
    detail: expect.stringMatching(/^`based.yml`, `listed.yaml`, `plain.yml` should run/),
  });
});

test('holds a failure back until every check has ended', async () => {
  check('lint', { ...failed, summary: 'Line too long' });
  check('test', { status: 'queued' });
  expect(await pulls.observe(record)).toMatchObject({ ci: { state: 'pending' }, feedback: [] });

  check('test');

  expect((await pulls.observe(record)).feedback).toEqual([
    { id: `ci-${sha}`, source: 'ci', body: expect.stringMatching(/"lint".*Line too long/s) },
  ]);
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

  const [{ id, body }] = (await pulls.observe(record)).feedback;
  expect(body).toMatch(/ {4}expected 2, got 3\n {4}##\[error].*code 1\.$/);
  expect(body.length).toBeLessThan(10_000);

  record.pullRequest.heard.push(id);
  expect(await pulls.observe(record)).toMatchObject({ ci: { state: 'failed' }, feedback: [] });
  expect(requests('actions/download-job-logs-for-workflow-run')).toHaveLength(1);
});

test('reports a failure whose log is out of reach', async () => {
  run({ jobs: { test: failed }, ...failed });
  github.fault({ on: 'actions/download-job-logs-for-workflow-run', answer: 500, times: 3 });

  const [{ body }] = (await pulls.observe(record)).feedback;
  expect(body).toMatch(/"test".*could not be fetched/s);
});
