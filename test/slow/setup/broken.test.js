// With each capability broken in turn, a trial names that one and leaves nothing behind.

import { jest } from '@jest/globals';
import { someOf } from '../../support/sample.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';
import { InProcessRun } from './in-process-run.js';
import { complaints, installed } from './live.js';

// The artifact client prints a page for each call.
beforeAll(() => jest.spyOn(process.stdout, 'write').mockReturnValue(true));
afterAll(() => jest.restoreAllMocks());

const refusing = (on, answer = 422) => ({
  prepare: (github) => github.fault({ on, answer, times: Infinity }),
});

const byWorkflow = (operation) => (request) =>
  request.operation === operation && request.login === 'github-actions[bot]';

const pushing = (matches) => (request) =>
  byWorkflow('git/push')(request) && request.updates.some(matches);

function brokenBubblewrap() {
  const folder = scratchFolder();
  writeFiles(folder, { bwrap: '#!/bin/sh\necho no user namespaces >&2; exit 1\n' });
  return { settings: { sandbox: true }, env: { PATH: `${folder}:${process.env.PATH}` } };
}

const isDeletion = ({ to }) => !/[^0]/.test(to);

const faults = (findings) =>
  findings
    .filter(({ status }) => status === 'problem' || status === 'warning')
    .map(({ status, check, message, fix }) => [`${status}: ${check}`, `${message} → ${fix}`]);

const CASES = {
  claim: [
    [
      'problem: ref swap',
      /refs\/shipper/,
      refusing(pushing((it) => /left|right/.test(it.ref) && !isDeletion(it))),
    ],
  ],
  work: [
    ['problem: sandbox', /user namespaces/, brokenBubblewrap()],
    ['problem: checks', /setup steps/, { settings: { checks: ['absent-program'] } }],
    ['problem: key', /gh secret set ANTHROPIC_API_KEY/, { secrets: {} }],
  ],
  settle: [
    [
      'problem: branch',
      /rulesets/,
      { prepare: (github) => github.protect(`shipper/doctor-${github.runs()[0].id}`, {}) },
    ],
    [
      'problem: pull request',
      /Allow GitHub Actions to create/,
      { prepare: (github) => (github.settings.actionsCanOpenPulls = false) },
    ],
    ['problem: comment', /pull-requests: write/, refusing('issues/update-comment')],
    ['problem: label', /pull-requests: write/, refusing('issues/remove-label')],
    ['problem: GraphQL', /read checks/, { permissions: { settle: { checks: 'none' } } }],
    [
      'problem: dispatch',
      /It is disabled/,
      {
        prepare: (github) =>
          (github.settings.disabledWorkflows['shipper.yml'] = 'disabled_manually'),
      },
    ],
    ['problem: later run', /actions: read/, { permissions: { work: { actions: 'none' } } }],
    [
      'problem: stop',
      /actions: write/,
      { ci: { conclusion: 'success' }, ...refusing('actions/cancel-workflow-run') },
    ],
    ['warning: stop', /self-hosted/, { selfHosted: true }],
    ['problem: CI', /SHIPPER_APP_ID/, { ci: false }],
    ['warning: CI', /SHIPPER_APP_ID/, { ci: { conclusion: 'action_required' } }],
  ],
};

describe.each(Object.keys(CASES))('in the job %s', (only) => {
  test.each(someOf(CASES[only], 3))('%s', async (named, fix, { prepare, ...options }) => {
    const { actions, github, leftovers } = await installed({ Run: InProcessRun, only, ...options });
    const run = actions.dispatch({ command: 'doctor' });
    prepare?.(github);

    const { findings } = await run.finish();

    expect(faults(findings)).toEqual([[named, expect.stringMatching(fix)]]);
    expect(await leftovers()).toEqual([]);
  });
});

describe('a whole trial', () => {
  test('without custom refs still tries the rest, here with signed commits', async () => {
    const { actions, github, leftovers } = await installed({ Run: InProcessRun });
    github.protect('main', { signatures: true });
    refusing(pushing(({ ref }) => ref.startsWith('refs/shipper/'))).prepare(github);

    const { findings } = await actions.dispatch({ command: 'doctor' }).finish();

    expect(complaints(findings)).toEqual([
      'problem: ref push',
      ...['unchecked: ref swap', 'unchecked: ref delete', 'unchecked: ref read'],
    ]);
    expect(github.requests.map(({ operation }) => operation)).toContain('git/create-commit');
    expect(await leftovers()).toEqual([]);
  });

  test('without artifacts blames the upload, and still reaches the terminal', async () => {
    const { github, live, leftovers } = await installed({ Run: InProcessRun });
    refusing('artifact/CreateArtifact', 400).prepare(github);

    expect(faults(await live())).toEqual([
      ['problem: upload', expect.stringContaining('artifact storage')],
      ['problem: download', expect.stringContaining('the job `work`')],
    ]);
    expect(await leftovers()).toEqual([]);
  });

  test("that may not delete refs is cleaned up with the user's own token", async () => {
    const { github, live, leftovers } = await installed({ Run: InProcessRun, only: 'claim' });
    refusing(pushing(isDeletion)).prepare(github);

    const findings = await live();

    expect(complaints(findings)).toEqual(['problem: ref delete', 'warning: clean-up']);
    expect(findings.at(-1)).toMatchObject({ check: 'clean-up', status: 'ok' });
    expect(await leftovers()).toEqual([]);
  });
});
