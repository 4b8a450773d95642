// The triggers that `init` writes for the standing orders, and what `doctor` says of them.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { readGitHubFacts } from '../../src/setup/doctor/github-facts.js';
import { checkOrders } from '../../src/setup/doctor/orders.js';
import { withOrderTriggers } from '../../src/setup/order-triggers.js';
import { openProject } from '../../src/setup/project.js';
import { holds } from '../support/actions/expressions.js';
import { writeFiles } from '../support/scratch.js';
import { hosted } from './hosted.js';
import { initIn, SETTINGS } from './installation.js';

const HERE = 'acme/widgets';
const BOTH = { triage: true, review: true };

/** How many jobs the event starts. */
function jobsFor([name, event], auto, vars = {}) {
  const github = { event_name: name, event, repository: HERE };

  return ['shipper.yml', 'shipper-wake.yml'].filter((file) => {
    const template = readFileSync(`templates/${file}`, 'utf8');
    const { on, jobs } = parse(withOrderTriggers(template, file, auto));
    const [first] = Object.values(jobs);

    return (
      on[name]?.types.includes(event.action) &&
      holds(first.if, { github, vars }, { success: true, cancelled: false })
    );
  }).length;
}

const issue = (body) => ['issues', { action: 'opened', issue: { body, labels: [] } }];

function pull(action, { repo = 'ann/widgets', ref = 'patch-1', labels = [], ...more } = {}) {
  const head = { ref, repo: { full_name: repo } };
  const pull_request = { head, labels: labels.map((name) => ({ name })), ...more };

  return ['pull_request_target', { action, pull_request }];
}

test.each([
  ['a new issue', 'triage', issue('It crashes.')],
  ['one with no body', 'triage', issue(null)],
  ['a new pull request', 'review', pull('opened', { repo: HERE })],
  ['a draft that becomes ready', 'review', pull('ready_for_review')],
  ['a push to a fork', 'review', pull('synchronize', { labels: ['shipper:ready'] })],
])('%s starts a job only while auto.%s is on, and Shipper is not paused', (_, order, event) => {
  expect(jobsFor(event, { [order]: true })).toBe(1);
  expect(jobsFor(event, { ...BOTH, [order]: false })).toBe(0);
  expect(jobsFor(event, BOTH, { SHIPPER_PAUSED: 'true' })).toBe(0);
});

test.each([
  ['the dashboard', issue('<!-- shipper:dashboard -->\nAll is well.')],
  ['a draft', pull('opened', { draft: true })],
  ["Shipper's own pull request", pull('opened', { repo: HERE, ref: 'shipper/1-export' })],
])('%s starts none', (_, event) => {
  expect(jobsFor(event, BOTH)).toBe(0);
});

test('a push that both pull request events report starts one job', () => {
  const [target, event] = pull('synchronize', { repo: HERE, labels: ['shipper:ready'] });
  expect([target, 'pull_request'].map((name) => jobsFor([name, event], BOTH))).toEqual([0, 1]);
});

test('doctor says when the settings and the workflows disagree, and init mends that', async () => {
  const { cwd, surroundings, publish } = await hosted();
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  const workflows = () =>
    ['shipper', 'shipper-wake'].map((n) => read(`.github/workflows/${n}.yml`));
  const [settings, without] = [JSON.parse(read(SETTINGS)), workflows()];

  async function verdicts() {
    await publish();
    const found = await checkOrders(await readGitHubFacts(await openProject(surroundings)));
    return found.map(({ status, message, fix = '' }) => `${status}: ${message} ${fix}`);
  }

  writeFiles(cwd, { [SETTINGS]: { ...settings, auto: BOTH } });
  expect(await verdicts()).toEqual([
    expect.stringMatching(/^warning: `auto.triage` is on, but .* shipper.yml.*`shipper init`/),
    expect.stringMatching(/^warning: `auto.review` is on, but .* shipper-wake.yml/),
  ]);

  await initIn(cwd, { env: surroundings.env, sandbox: false });
  writeFiles(cwd, { [SETTINGS]: { ...settings, auto: { review: true } } });
  expect(await verdicts()).toEqual([
    expect.stringMatching(/^warning: `auto.triage` is off, but each new issue still starts a job/),
    expect.stringMatching(/^ok: `auto.review` is on.*an outsider's is left alone/),
  ]);

  writeFiles(cwd, { [SETTINGS]: settings });
  await initIn(cwd, { env: surroundings.env, sandbox: false });
  expect(workflows()).toEqual(without);
});
