import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkDeployments } from '../../src/setup/doctor/deployments.js';
import { doctor } from '../../src/setup/doctor/doctor.js';
import { readGitHubFacts } from '../../src/setup/doctor/github-facts.js';
import { checkNotifications } from '../../src/setup/doctor/notifications.js';
import { openProject } from '../../src/setup/project.js';
import { OPTED_OUT } from '../support/opt-out.js';
import { commitFiles, git, scratchFolder, writeFiles } from '../support/scratch.js';
import { hosted } from './hosted.js';
import { project, ROOT, SETTINGS } from './installation.js';

const factsOf = async (surroundings) => readGitHubFacts(await openProject(surroundings));

describe('the checks', () => {
  const local = (settings, files) =>
    project(
      {
        [SETTINGS]: { ...OPTED_OUT, mirror: false, defaultBaseBranch: 'main', ...settings },
        ...files,
      },
      null,
    );

  async function tried(cwd, options) {
    const env = { PATH: process.env.PATH, GITHUB_TOKEN: 'a-token-that-stays-outside' };
    const findings = await doctor({ cwd, env, root: ROOT }, options);

    return findings
      .filter(({ check }) => check === 'checks')
      .map(({ status, message }) => `${status}: ${message}`);
  }

  test('run on the base after the install, whatever is checked out, and change nothing', async () => {
    const checks = ['test -e installed -a -z "$GITHUB_TOKEN"', 'cat result; exit 3'];
    const cwd = local({ installCommand: 'touch installed', checks }, { result: 'on the base' });

    git(cwd, 'switch', '--quiet', '--create', 'feature');
    commitFiles(cwd, { result: 'on the branch' });

    expect(await tried(cwd)).toEqual([
      'ok: `touch installed` passes on main.',
      expect.stringMatching(/^ok: `test/),
      'warning: `cat result; exit 3` fails on main, so it cannot catch a bad change.\non the base',
    ]);
    expect(git(cwd, 'status', '--porcelain')).toBe('');
  });

  test('are not blamed for an install that fails', async () => {
    expect(await tried(local({ installCommand: 'false', checks: ['false'] }))).toEqual([
      'warning: `false` fails on main, so no step that writes code can start.',
    ]);
  });

  test('end at their time limit, and leave no workspace', async () => {
    const note = join(scratchFolder(), 'workspace');
    const cwd = local({ checks: [`pwd > ${note}; sleep 600`], checkTimeoutMinutes: 0.02 });

    expect(await tried(cwd)).toEqual([expect.stringMatching(/^warning: .*does not finish/)]);
    expect(existsSync(readFileSync(note, 'utf8').trim())).toBe(false);
  });

  test('can be skipped', async () => {
    expect(await tried(local({ checks: ['false'] }), { skipChecks: true })).toEqual([
      expect.stringMatching(/^unchecked: /),
    ]);
  });

  test('are unchecked when only the runner on Actions has their program', async () => {
    const { cwd } = await hosted({ files: { [SETTINGS]: { checks: ['absent-program'] } } });
    expect(await tried(cwd)).toEqual([expect.stringMatching(/^unchecked: .*this machine lacks/)]);
  });
});

test('names the deployments that a merge will not start, until Shipper has its own token', async () => {
  const workflow = (on, job = 'steps: [{ run: make deploy }]') =>
    `on: ${on}\njobs: { a: { ${job} } }\n`;
  const workflows = {
    'after-ci.yml': workflow('{ workflow_run: { workflows: [CI] } }'),
    'closed.yml': workflow('{ pull_request: { types: closed } }'),
    'live.yaml': `\ufeff${workflow('{ push: { branches: ["m*"] } }', 'environment: live')}`,
    'plain.yml': workflow('push'),

    'broken.yml': 'on: [push',
    'ci.yml': `name: CI\n${workflow('[push]', 'steps: [{ run: cargo test --release }]')}`,
    'ignored.yml': workflow('{ push: { branches-ignore: [main] } }'),
    'negated.yml': workflow('{ push: { branches: ["**", "!main"] } }'),
    'preview.yml': workflow('{ pull_request: }'),
    'tags.yml': workflow('{ push: { tags: ["v*"] } }'),
  };
  const files = Object.entries(workflows).map(([name, text]) => [
    `.github/workflows/${name}`,
    text,
  ]);
  const { repository, surroundings } = await hosted({ files: Object.fromEntries(files) });

  const { status, message } = await checkDeployments(await factsOf(surroundings));
  expect([status, message.match(/[\w-]+\.ya?ml/g).sort()]).toEqual([
    'warning',
    ['after-ci.yml', 'closed.yml', 'live.yaml', 'plain.yml'],
  ]);

  repository.settings.secrets = ['SHIPPER_TOKEN'];
  expect((await checkDeployments(await factsOf(surroundings))).status).toBe('ok');
});

test("warns that a personal token's owner hears of no question", async () => {
  const { repository, cwd, surroundings } = await hosted({
    settings: { secrets: ['SHIPPER_TOKEN', 'SHIPPER_APP_PRIVATE_KEY'] },
  });
  const verdict = async (env = surroundings.env) =>
    checkNotifications(await factsOf({ ...surroundings, env }));

  expect(await verdict()).toMatchObject({
    status: 'warning',
    message: expect.stringContaining('SHIPPER_TOKEN'),
  });

  repository.settings.variables = { SHIPPER_APP_ID: '7' };
  expect((await verdict()).status).toBe('ok');

  writeFiles(cwd, { '.shipper/settings.local.json': { runner: 'local' } });
  expect((await verdict()).message).toContain('does not notify maintainer');
  expect((await verdict(repository.env())).status).toBe('ok');
});
