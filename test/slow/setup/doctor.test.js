import { execa } from 'execa';
import { doctor } from '../../../src/setup/doctor/doctor.js';
import { doctorText } from '../../../src/setup/doctor/report.js';
import { fresh } from '../../support/records.js';
import { OPTED_OUT } from '../../support/opt-out.js';
import { git, scratchFolder, writeFiles } from '../../support/scratch.js';
import { github, hosted, storeIn } from '../../setup/hosted.js';
import {
  edit,
  installation,
  MAIN,
  project,
  ROOT,
  SETTINGS,
  upgrade,
} from '../../setup/installation.js';

/** Without the repository's own checks, which have tests of their own. */
async function examine(surroundings) {
  const findings = await doctor(surroundings, { skipChecks: true });
  return findings.filter(({ check }) => check !== 'checks');
}

/** One line for each finding that is not `ok`. */
async function complaints(surroundings) {
  const findings = (await examine(surroundings)).filter(({ status }) => status !== 'ok');
  return findings.map(
    ({ status, check, message, fix }) => `${status} ${check}: ${message} → ${fix}`,
  );
}

const lines = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

describe('a sound repository', () => {
  let site;
  beforeAll(async () => (site = await hosted()));

  test('passes every check, and keeps no trace of the probe', async () => {
    const findings = await examine(site.surroundings);

    expect(findings.filter(({ status }) => status !== 'ok')).toEqual([]);
    expect(doctorText(findings)).toContain('No problem found.');
    expect(JSON.stringify(github.pushes())).toContain('refs/shipper/probe/');
    expect(git(site.repository.bare, 'for-each-ref', 'refs/shipper')).toBe('');
  });

  test("says what cannot be seen without an administrator's token", async () => {
    const permissions = { contents: 'write', actions: 'read', issues: 'write' };
    const env = site.repository.env(site.repository.token({ login: 'developer', permissions }));

    expect(await complaints({ ...site.surroundings, env })).toEqual(
      lines(/^unchecked actions/, /^unchecked secrets/, /^unchecked questions/, /^unchecked pause/),
    );
  });

  test('says so when GitHub does not give the workflow files, and goes on', async () => {
    const env = { ...site.surroundings.env, SHIPPER_REQUEST_TIMEOUT_SECONDS: '3' };
    const fault = github.fault({ on: 'repos/get-content', answer: 500, times: Infinity });
    const findings = await examine({ ...site.surroundings, env }).finally(fault.remove);

    const statusOf = (name) => findings.find(({ check }) => check === name).status;
    expect([statusOf('workflows'), statusOf('secrets')]).toEqual(['unchecked', 'unchecked']);
    expect(statusOf('refs')).toBe('ok');
  });

  test('takes the token from gh, and without any still checks what git can', async () => {
    const { GITHUB_TOKEN, ...env } = site.surroundings.env;
    const PATH = scratchFolder();
    const surroundings = { ...site.surroundings, env: { ...env, PATH } };

    expect(await complaints(surroundings)).toEqual(
      lines(/^problem token: .*→ Run `gh auth login`/, /^unchecked the rest: .*workflows/),
    );

    writeFiles(PATH, { gh: `#!/bin/sh\necho ${GITHUB_TOKEN}\n` });
    expect(doctorText(await examine(surroundings))).toContain('The token from `gh auth token`');
  });

  test('is behind a later version', async () => {
    const root = upgrade('name: Shipper\n', 'name: Shipper 2\n');

    expect(await complaints({ ...site.surroundings, root })).toEqual(
      lines(/^warning workflows: shipper.yml is not from this/, /^warning workflows: The copy/),
    );
  });

  test.each([
    ['0.0.1', 'Upgrade your Shipper'],
    ['99.0.0', 'refuses to change an issue'],
  ])('gives both versions to a CLI of %s', async (version, words) => {
    const root = installation();
    edit(root, 'package.json', /"version": "[^"]*"/, `"version": "${version}"`);

    expect(await complaints({ ...site.surroundings, root })).toEqual(
      lines(
        `^problem workflows: The Action is version [\\d.]+, and this CLI is ${version}.*${words}`,
      ),
    );
  });

  test('has its probe removed even when the reply to the push is lost', async () => {
    github.fault({ on: 'git/push', answer: 'lost' });
    await examine(site.surroundings);

    expect(git(site.repository.bare, 'for-each-ref', 'refs/shipper')).toBe('');
  });
});

test('reports many faults at once, each with its fix', async () => {
  const { repository, cwd, surroundings, publish } = await hosted({
    settings: {
      secrets: [],
      actionsCanOpenPulls: false,
      variables: { SHIPPER_PAUSED: 'true' },
      disabledWorkflows: { 'shipper-sweep.yml': 'disabled_inactivity' },
    },
  });

  edit(cwd, MAIN, '      issues: write\n', '');
  edit(cwd, MAIN, 'contents: read', 'contents: write');
  edit(cwd, MAIN, 'timeout-minutes: 360', 'timeout-minutes: 90');
  edit(cwd, SETTINGS, '{', '{ "maxAtempts": 1,');
  git(cwd, 'rm', '--quiet', '.github/workflows/shipper-wake.yml');
  await publish();

  repository.protect('main', { checks: ['test'], signatures: true });
  repository.protect('shipper/1-sample', {
    listed: [
      { type: 'creation' },
      { type: 'branch_name_pattern', parameters: { operator: 'regex', pattern: '^(feat|fix)/' } },
      {
        type: 'branch_name_pattern',
        parameters: { operator: 'contains', pattern: 'wip', negate: true },
      },
    ],
  });
  const fault = github.fault({ on: 'git/push', answer: 500, times: 9 });

  const found = await complaints(surroundings);
  fault.remove();

  expect(found).toEqual(
    lines(
      /^problem settings: .*Did you mean maxAttempts/,
      /^problem refs: origin did not accept a ref/,
      /^warning workflows: .*disabled \(inactivity\).*gh workflow enable shipper-sweep.yml/,
      /^warning workflows: shipper-wake.yml is not on the default branch.*shipper init/,
      /^problem permissions: The job `claim` lacks `issues: write`/,
      /^problem permissions: The job `work` .* can write/,
      /^problem time limit: .*90 minutes.*120.*`timeout-minutes` to 318/,
      /^problem actions: .*→ In Settings/,
      /^problem secrets: .*gh secret set ANTHROPIC_API_KEY/,
      /^warning pause: .*gh variable delete/,
      /^problem rules: .*forbids creating/,
      /^problem rules: .*refuses the branch name/,
      /^problem rules: main requires test.*SHIPPER_APP_ID/,
    ),
  );
});

test("an App's token answers for required checks, once both of its halves are set", async () => {
  const settings = { actionsCanOpenPulls: false, organizationSecrets: ['SHIPPER_APP_PRIVATE_KEY'] };
  const { repository, surroundings } = await hosted({ settings, action: 'acme/shipper@v1' });
  repository.protect('main', { checks: ['test'], classic: true });

  expect(await complaints(surroundings)).toEqual(lines(/^problem actions/, /^problem rules/));

  repository.settings.variables = { SHIPPER_APP_ID: '7' };
  expect(await complaints(surroundings)).toEqual([]);
});

test("a merge queue is an obstacle for GITHUB_TOKEN, and required signatures for a person's", async () => {
  const { repository, surroundings } = await hosted({ action: 'acme/shipper@v1' });
  repository.protect('main', { signatures: true, queue: 'squash' });
  const aboutRules = async () =>
    (await complaints(surroundings)).filter((line) => / rules:/.test(line));

  expect(await aboutRules()).toEqual(lines(/^warning rules: main has a merge queue.*GITHUB_TOKEN/));

  repository.settings.secrets = ['SHIPPER_TOKEN'];
  expect(await aboutRules()).toEqual(lines(/^problem rules: .*must be signed.*GitHub App/));
});

test("records that someone's mirror push deleted are reported, and the fix brings them back", async () => {
  const { repository, cwd, surroundings, store } = await hosted({ action: 'acme/shipper@v1' });
  await store.write({ record: fresh(1) });
  await store.list();
  const commit = repository.tip('refs/shipper/issues/1');

  await execa('git', ['push', '--quiet', '--mirror'], { cwd: await repository.clone() });
  expect((await store.list()).records).toEqual([]);

  const found = await complaints(surroundings);
  expect(found).toEqual(lines(/^problem records: origin has lost 1 record/));

  await execa('sh', ['-c', /`(git push origin .*?)`/.exec(found[0])[1]], { cwd });
  expect(repository.tip('refs/shipper/issues/1')).toBe(commit);
  expect(await complaints(surroundings)).toEqual([]);
});

describe('on this machine alone', () => {
  const here = (cwd, env = {}) => ({ cwd, env: { PATH: process.env.PATH, ...env }, root: ROOT });
  const commands = { default: { agent: 'command', run: ['sh'] } };

  test('local mode uses no network, even with broken settings', async () => {
    const settings = {
      ...OPTED_OUT,
      mirror: false,
      checks: ['true'],
      commands,
      maxAttempts: 'two',
    };
    const cwd = project({ [SETTINGS]: settings }, github.gitUrl);
    const before = github.requests.length;

    const found = await complaints(here(cwd, github.env()));
    expect(found.filter((line) => line.startsWith('problem'))).toEqual(
      lines(/settings: .*maxAttempts/),
    );
    expect([github.requests.length, git(cwd, 'for-each-ref', 'refs/shipper')]).toEqual([
      before,
      '',
    ]);
  });

  test('names a missing agent, a corrupt record and a wrong base', async () => {
    const cwd = project({
      [SETTINGS]: {
        mirror: false,
        defaultBaseBranch: 'trunk',
        ...OPTED_OUT,
        commands: { plan: { run: ['./plan'] } },
      },
    });
    await storeIn(cwd).write({ record: fresh(1) });
    git(cwd, 'update-ref', 'refs/shipper/issues/2', 'HEAD');

    const found = await complaints(here(cwd, { PATH: scratchFolder() }));
    expect(found.filter((line) => !line.includes('processes'))).toEqual(
      lines(
        /^warning settings: No `checks`/,
        /^problem agent: Claude Code .*npm install --global/,
        /^problem agent: .*\.\/plan/,
        /^problem records: .*S#2.*shipper issue restore 2/,
        /^problem base: There is no branch trunk/,
      ),
    );
  });

  test('no remote suggests local mode', async () => {
    expect(
      await complaints(here(project({ [SETTINGS]: { ...OPTED_OUT, checks: ['true'] } }, null))),
    ).toEqual(lines(/^problem remote: .*shipper init --local/, /^unchecked the rest/));
  });

  test('a time limit that is none is named, and not blamed on the remote', async () => {
    const surroundings = here(project({}, github.gitUrl), {
      SHIPPER_REQUEST_TIMEOUT_SECONDS: '-1',
    });

    expect(await complaints(surroundings)).toEqual(
      lines(/^problem .*SHIPPER_REQUEST_TIMEOUT_SECONDS is "-1"\. → Set it/),
    );
  });

  test('a folder that is no repository is a finding too', async () => {
    expect(await complaints(here(scratchFolder()))).toEqual(lines(/^problem repository/));
  });
});
