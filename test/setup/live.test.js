import { join } from 'node:path';
import { parse } from 'yaml';
import { doctorOptions } from '../../src/action/doctor-command.js';
import { checkSecretsInside } from '../../src/setup/doctor/sandbox.js';
import { findingsIn, logLineOf } from '../../src/setup/live/job-log.js';
import { checkLive } from '../../src/setup/live/live.js';
import { descriptionOf } from '../../src/setup/live/thread.js';
import { namesOf, readRequest, trialOf } from '../../src/setup/live/trial.js';
import { resolveSettings } from '../../src/settings/schema.js';
import { holds } from '../support/actions/expressions.js';
import { workflowFiles } from '../support/actions/index.js';
import { scratchFolder, writeFiles } from '../support/scratch.js';

function dispatched(command) {
  const folder = scratchFolder();
  writeFiles(folder, { event: { inputs: { command } } });

  const env = { GITHUB_EVENT_NAME: 'workflow_dispatch', GITHUB_EVENT_PATH: join(folder, 'event') };
  const options = doctorOptions(env);
  return options === undefined ? undefined : readRequest(options);
}

test.each([
  ['doctor', {}],
  [' Doctor —model ', { model: true }],
  ['/shipper doctor --live --skip-checks', { skipChecks: true }],
  ['doctors', undefined],
  ['note ask the doctor', undefined],
])('the Actions tab reads %j as the trial %j', (command, request) => {
  expect(dispatched(command)).toEqual(request);
});

test('an unknown option is refused', () => {
  expect(() => dispatched('doctor --modle')).toThrow('no option "--modle"');
});

test.each([
  ['refs/shipper/doctor/7', 7],
  ['refs/heads/shipper-doctor-7', 7],
  ['shipper-doctor-7-work', 7],
  ['Shipper doctor 7', 7],
  ['refs/heads/shipper/7-doctor-1', undefined],
  ['refs/heads/shipper/doctor-7-fixes', undefined],
  ['shipper-doctor-7b', undefined],
])('%s belongs to the trial %s', (name, id) => {
  expect(trialOf(name)).toBe(id);
});

test("closing a trial's pull request does not wake Shipper, which would give it a record", () => {
  const { wake } = parse(workflowFiles()['.github/workflows/shipper-wake.yml']).jobs;
  const head = { ref: namesOf(7).branch, repo: { full_name: 'acme/widgets' } };

  function wakes(body) {
    const event = { action: 'closed', pull_request: { head, body } };
    const github = { event_name: 'pull_request', repository: 'acme/widgets', event };
    return holds(wake.if, { github, vars: {} }, { success: true });
  }

  expect([descriptionOf({ id: 7, github: { access: {} } }), ''].map(wakes)).toEqual([false, true]);
});

test("findings cross a job's log whole, and neither command the runner nor can be forged", () => {
  const findings = [{ check: 'checks', status: 'warning', message: '##[error]\n::stop\u2028é' }];
  const line = logLineOf(findings);
  const stamp = '2026-12-01T10:00:00.0000000Z';

  expect(line).not.toMatch(/##\[|\n/);
  expect(findingsIn(`\uFEFF${stamp} ${line}\r\n`)).toEqual(findings);
  expect(findingsIn(`${stamp} | ${logLineOf([])}\n${stamp} ${line}`)).toEqual(findings);
});

test.each([
  [{ mirror: false }, 'Local mode does not use GitHub'],
  [{ runner: 'local' }, 'Workers run on this machine'],
])('with %j there is no workflow to try', async (settings, words) => {
  expect(await checkLive({ settings: resolveSettings(settings) }, [], {})).toMatchObject([
    { status: 'unchecked', message: expect.stringContaining(words) },
  ]);
});

test("a runner's own variables show which credentials go into the sandbox", () => {
  const settings = resolveSettings({ agentEnv: ['NPM_TOKEN', 'UNSET_TOKEN'] });
  const env = { ANTHROPIC_API_KEY: 'a', NPM_TOKEN: 'b', UNSET_TOKEN: '' };

  expect(checkSecretsInside(settings, env)).toMatchObject([
    { status: 'warning', message: expect.stringMatching(/^NPM_TOKEN cannot be kept outside/) },
  ]);
});
