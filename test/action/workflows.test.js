// The templates, with their conditions read by GitHub's own evaluator. No job runs here.

import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { LISTENING_LABELS, SHIP_LABEL } from '../../src/core/projection/projection.js';
import { render } from '../../src/setup/templates.js';
import { ADDED_BY } from '../../src/text/commit-message.js';
import { marked } from '../../src/text/marked-part.js';
import { fill, holds } from '../support/actions/expressions.js';

const read = (path) => readFileSync(path, 'utf8');
const template = (name) => parse(read(`templates/${name}`));

const { jobs, concurrency, 'run-name': runName } = template('shipper.yml');
const HERE = { full_name: 'acme/widgets' };
const FORK = { full_name: 'outsider/widgets' };

function starts(job, [event_name, event], vars = {}) {
  const payload = { repository: { default_branch: 'main' }, ...event };
  const github = { event_name, event: payload, repository: HERE.full_name };
  return holds(job.if, { github, vars }, { success: true, cancelled: false });
}

const labelled = (names) => ({ labels: names.map((name) => ({ name })) });

const comment = (body, labels = [], type = 'User') => [
  'issue_comment',
  { action: 'created', comment: { body, user: { type } }, issue: labelled(labels) },
];
const onPull = (body, state = 'open') => [
  'issue_comment',
  {
    comment: { body: 'Rename it', user: { type: 'User' } },
    issue: { ...labelled([]), pull_request: {}, state, body },
  },
];
const issue = (action, labels, label) => [
  'issues',
  { action, issue: labelled(labels), label: label && { name: label } },
];
const ci = (head_branch, head_repository = HERE, path = '.github/workflows/ci.yml') => [
  'workflow_run',
  { workflow_run: { head_branch, head_repository, path } },
];
const ciOnCommit = (message) => [
  'workflow_run',
  { workflow_run: { ...ci('topic')[1].workflow_run, head_commit: { message } } },
];
const onBase = (conclusion, more) => [
  'workflow_run',
  { workflow_run: { ...ci('main')[1].workflow_run, event: 'push', conclusion, ...more } },
];
const suiteOnBase = (conclusion) => [
  'check_suite',
  { check_suite: { head_branch: 'main', conclusion } },
];
const status = (state, name) => ['status', { state, branches: [{ name: 'main' }, { name }] }];
const review = (ref, repo = HERE, type = 'User') => [
  'pull_request_review',
  { pull_request: { head: { ref, repo } }, review: { user: { type } } },
];

describe('claim', () => {
  test.each([
    ['a command', comment('/shipper groom')],
    ['a command from a phone', comment('Thanks.\r\n/Shipper groom')],
    ['a mention', comment('@shipper please fix this')],
    ["plain words on Shipper's pull request", onPull(marked('Closes #1'))],
    ...LISTENING_LABELS.map((label) => [`plain words under ${label}`, comment('1. B', [label])]),
    ['the label that ships', issue('labeled', [SHIP_LABEL], SHIP_LABEL)],
    ["closing one of Shipper's issues", issue('closed', ['bug', 'shipper:groomed'])],
    ['deleting one', issue('deleted', ['shipper:groomed'])],
    ['reopening one', issue('reopened', ['shipper:closed'])],
    ["CI's end on its branch", ci('shipper/1-export')],
    ["CI's end on its commit to a person's branch", ciOnCommit(`Fix it\n\n${ADDED_BY}`)],
    ['CI named like Shipper', ci('shipper/1-export', HERE, '.github/workflows/shipper-ci.yml')],
    ["another CI's end there", ['check_suite', { check_suite: { head_branch: 'shipper/1' } }]],
    ['a final status there', status('failure', 'shipper/1-export')],
    ['a push that fails on the base', onBase('failure')],
    ["another CI's failure there", suiteOnBase('timed_out')],
    ['a status that is an error there', status('error', 'topic')],
    ['a dispatch', ['workflow_dispatch', {}]],
  ])('starts a runner for %s, unless Shipper is paused', (_, event) => {
    expect(starts(jobs.claim, event)).toBe(true);
    expect(starts(jobs.claim, event, { SHIPPER_PAUSED: 'True' })).toBe(false);
  });

  test.each([
    ['pause', comment('/shipper pause')],
    ['stop', comment('@shipper Stop')],
    ['a dispatched force stop', ['workflow_dispatch', { inputs: { command: 'force-stop' } }]],
  ])('starts a runner for %s even while Shipper is paused', (_, event) => {
    expect(starts(jobs.claim, event, { SHIPPER_PAUSED: 'true' })).toBe(true);
  });

  test.each([
    ['plain words', comment('1. B', ['shipper:groomed'])],
    ["plain words on a person's pull request", onPull('Closes #1')],
    ['plain words on a closed one', onPull(marked('Closes #1'), 'closed')],
    ['a bot', comment('/shipper groom', LISTENING_LABELS, 'Bot')],
    ["Shipper with a person's token", comment('<!-- shipper:status -->\n`/shipper stop`')],
    ["Shipper's own labels", issue('labeled', [SHIP_LABEL, 'shipper:new'], 'shipper:new')],
    ['closing any other issue', issue('closed', ['bug'])],
    ['a green base', onBase('success')],
    ["another CI's pass there", suiteOnBase('success')],
    ['a run on the base that a later push has cancelled', onBase('cancelled')],
    ['a scheduled run that fails there', onBase('failure', { event: 'schedule' })],
    ['a push that fails on another branch', onBase('failure', { head_branch: 'topic' })],
    ["CI on a person's own commit", ciOnCommit('Fix it')],
    ["CI on a fork's branch", ci('shipper/1-export', FORK)],
    ['the end of a wake', ci('shipper/1-export', HERE, '.github/workflows/shipper-wake.yml')],
    ['a suite with no branch', ['check_suite', { check_suite: { head_branch: null } }]],
    ['a pending status', status('pending', 'shipper/1-export')],
    ['a status elsewhere', status('success', 'topic')],
  ])('starts none for %s', (_, event) => {
    expect(starts(jobs.claim, event)).toBe(false);
  });
});

test("wake starts a runner only for people's reviews of Shipper's pull requests", () => {
  const { wake } = template('shipper-wake.yml').jobs;
  const events = [
    review('shipper/1-export'),
    review('shipper/1-export', HERE, 'Bot'),
    review('shipper/1-export', FORK),
    review('topic'),
  ];

  expect(events.map((event) => starts(wake, event))).toEqual([true, false, false, false]);
});

describe("on a person's pull request, wake starts a runner", () => {
  const { wake } = template('shipper-wake.yml').jobs;
  const pull = (labels, ref = 'topic') => ({ head: { ref, repo: HERE }, ...labelled(labels) });
  const push = (pull_request) => ['pull_request', { action: 'synchronize', pull_request }];
  const says = (name, kind, body) => [
    name,
    { action: 'created', pull_request: pull([]), [kind]: { body, user: { type: 'User' } } },
  ];

  test("for a push, once it has one of Shipper's labels", () => {
    const pulls = [pull(['shipper:ready']), pull(['bug']), pull([], 'shipper/1-export')];
    expect(pulls.map((each) => starts(wake, push(each)))).toEqual([true, false, false]);
  });

  test.each([
    ['pull_request_review', 'review'],
    ['pull_request_review_comment', 'comment'],
  ])('for a %s that addresses Shipper', (name, kind) => {
    const bodies = ['/shipper fix', '@shipper why?', 'Why?'];
    expect(bodies.map((body) => starts(wake, says(name, kind, body)))).toEqual([true, true, false]);
  });
});

test('wake starts a runner for a new base, and not for a new title', () => {
  const pull_request = { head: { ref: 'shipper/1-export', repo: HERE } };
  const edited = (changes) => ['pull_request', { action: 'edited', pull_request, changes }];
  const { wake } = template('shipper-wake.yml').jobs;

  expect(starts(wake, edited({ base: { ref: { from: 'main' } } }))).toBe(true);
  expect(starts(wake, edited({ title: { from: 'Export' } }))).toBe(false);
});

test.each([
  ["a bot's approval", true, 'review', { body: null, state: 'approved', user: { type: 'Bot' } }],
  ["a bot's findings", true, 'review', { body: 'Two findings', user: { type: 'Bot' } }],
  ["Shipper's review", false, 'review', { body: '<!-- shipper:post-1 -->', user: { type: 'Bot' } }],
  ['a reply in a thread', true, 'comment', { body: 'Yes', in_reply_to_id: 1 }],
  ['a comment that came with a review', false, 'comment', { body: 'Why?' }],
  ["a bot's reply", false, 'comment', { body: 'Hi', in_reply_to_id: 1, user: { type: 'Bot' } }],
  ["Shipper's reply", false, 'comment', { body: '<!-- shipper:post-1 -->', in_reply_to_id: 1 }],
])('for %s, wake starts a runner: %s', (_, expected, kind, written) => {
  const [name, action] =
    kind === 'review'
      ? ['pull_request_review', 'submitted']
      : ['pull_request_review_comment', 'created'];
  const pull_request = { head: { ref: 'shipper/1-export', repo: HERE } };
  const event = { action, pull_request, [kind]: { user: { type: 'User' }, ...written } };

  expect(starts(template('shipper-wake.yml').jobs.wake, [name, event])).toBe(expected);
});

test.each([
  ['Shipper #42: Add an export', { issue: { number: 42, title: 'Add an export' } }],
  ['Shipper #42', { inputs: { issue: '42', command: 'sync' } }],
  ['Shipper reconcile', { inputs: { issue: '', command: 'reconcile' } }],
  ['Shipper shipper/42-export', ci('shipper/42-export')[1]],
  ['Shipper shipper/42-export', { branches: [{ name: 'shipper/42-export' }] }],
])('a run is named "%s"', (name, event) => {
  expect(fill({ runName }, { github: { event } }).runName).toBe(name);
});

test("what Shipper does with an App's token starts no runner, and the same from others does", () => {
  const { wake } = template('shipper-wake.yml').jobs;
  const [APP, QUEUE] = ['shipper[bot]', 'queue[bot]'].map((login) => ({ login, type: 'Bot' }));
  const PERSON = { login: 'maintainer', type: 'User' };

  const onPull = (action, ref, sender, label) => {
    const pull_request = { head: { ref, repo: HERE }, user: APP, ...labelled([label]) };
    return starts(wake, ['pull_request', { action, sender, pull_request }]);
  };
  const closes = (sender, label) =>
    starts(jobs.claim, ['issues', { ...issue('closed', [label])[1], sender }]);

  const merges = (sender) => onPull('closed', 'shipper/1', sender, 'bug');
  const pushes = (sender) => onPull('synchronize', 'topic', sender, 'shipper:in-progress');
  expect([APP, QUEUE, PERSON].map(merges)).toEqual([false, true, true]);
  expect([APP, PERSON].map(pushes)).toEqual([false, true]);
  expect([closes(APP, 'shipper:ready'), closes(PERSON, 'shipper:ready')]).toEqual([false, true]);
  expect(closes(QUEUE, 'shipper:groomed')).toBe(true);
});

test('where another branch is the base, a failure there starts a runner', () => {
  const base = "q4's/2.x";
  const choices = { workflow: 'shipper.yml', defaultBaseBranch: base };
  const { claim } = parse(render({ read }, 'shipper.yml', choices)).jobs;
  const failsOn = (head_branch) => starts(claim, onBase('failure', { head_branch }));

  expect([base, 'main'].map(failsOn)).toEqual([true, false]);
});

test("the end of Shipper's own runs starts no run", () => {
  const names = readdirSync('templates')
    .filter((name) => name.endsWith('.yml'))
    .map((name) => `!${template(name).name}`);

  expect(template('shipper.yml').on.workflow_run.workflows.toSorted()).toEqual(
    ['**', ...names].toSorted(),
  );
});

test('both sweeps do the same', () => {
  const [hourly, daily] = ['sweep', 'daily'].map(
    (name) => template(`shipper-${name}.yml`).jobs.sweep,
  );
  expect({ ...daily, if: hourly.if }).toEqual(hourly);
});

test('a push starts the sweep only on the default branch', () => {
  const { sweep } = template('shipper-sweep.yml').jobs;
  const event = { repository: { default_branch: 'trunk' } };
  const startsOn = (ref_name) =>
    holds(
      sweep.if,
      { github: { event_name: 'push', ref_name, event }, vars: {} },
      { success: true },
    );

  expect(['trunk', 'topic'].map(startsOn)).toEqual([true, false]);
});

test('the jobs have the names that Shipper looks for, and no group that drops runs', () => {
  expect(Object.keys(jobs)).toEqual(['claim', 'work', 'settle']);
  expect(Object.values(jobs).filter((job) => job.name ?? job.concurrency)).toEqual([]);
  expect(jobs.work.steps.at(-1).name).toBe('Work');
  expect(concurrency).toBeUndefined();
});

test('work can write nothing, and only it has the keys of models', () => {
  const secretsOf = (job) => JSON.stringify(job).match(/(?<=secrets\.)\w+/g);

  expect(new Set(Object.values(jobs.work.permissions))).toEqual(new Set(['read']));
  expect(jobs.work['cache-mode']).toBe('read');
  expect(jobs.work.steps[0].with).toEqual({ 'persist-credentials': false });

  expect(secretsOf(jobs.work)).toEqual([
    'ANTHROPIC_API_KEY',
    'CLAUDE_CODE_OAUTH_TOKEN',
    'OPENAI_API_KEY',
    'COPILOT_GITHUB_TOKEN',
    'GEMINI_API_KEY',
    'OPENCODE_API_KEY',
  ]);
  for (const job of [jobs.claim, jobs.settle]) {
    expect(secretsOf(job)).toEqual(['SHIPPER_APP_PRIVATE_KEY', 'SHIPPER_TOKEN']);
  }
});

test.each(readdirSync('templates').filter((name) => name.endsWith('.yml')))(
  "this repository's %s is the template, with the Action at its root",
  (name) => {
    const expected = read(`templates/${name}`)
      .replaceAll('uses: ./.github/actions/shipper', 'uses: ./')
      .replace(/^( +)\.github\/actions$/gm, '$1bin\n$1dist');

    expect(read(`.github/workflows/${name}`)).toBe(expected);
  },
);
