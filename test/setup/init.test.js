import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { parse } from 'yaml';
import { loadSettings } from '../../src/settings/load.js';
import { initText } from '../../src/setup/init/report.js';
import { commitFiles, git, scratchFolder, writeFiles } from '../support/scratch.js';
import { initIn, MAIN, project, read, ROOT, SETTINGS } from './installation.js';

const NODE = { 'package.json': { scripts: { test: 'jest' } }, 'package-lock.json': '{}' };

/** Runs the printed command, less its push, and lists what it committed. */
function commitAsTold(folder, { next }) {
  const [command] = next.join('\n').match(/git add .*?"Set up Shipper"/);
  execSync(command, { cwd: folder, stdio: 'pipe' });
  return git(folder, 'ls-files').split('\n');
}

test('writes the templates as they are, and settings that fit their schema', async () => {
  const folder = project({ ...NODE, 'src/a.js': '' });
  const { next } = await initIn(join(folder, 'src'), { sandbox: false });

  for (const name of [
    'shipper.yml',
    'shipper-sweep.yml',
    'shipper-daily.yml',
    'shipper-wake.yml',
  ]) {
    expect(read(folder, `.github/workflows/${name}`)).toBe(read(ROOT, `templates/${name}`));
  }

  const settings = JSON.parse(read(folder, SETTINGS));
  const schema = JSON.parse(read(folder, join('.shipper', settings.$schema)));
  const fits = new Ajv({ strict: false }).compile(schema);

  expect(settings).toMatchObject({ installCommand: 'npm ci', checks: ['npm test'] });
  expect([fits(settings), fits({ miror: false })]).toEqual([true, false]);
  expect(next.join('\n')).toMatch(
    /git push[^]*ANTHROPIC_API_KEY[^]*pull requests[^]*SHIPPER_APP_ID/,
  );
});

test('turns the dashboard on only for a new installation on GitHub', async () => {
  const dashboardIn = async (folder, options) =>
    (await initIn(folder, { sandbox: false, ...options })).settings.dashboard;

  const onGitHub = project();
  expect([await dashboardIn(onGitHub), await dashboardIn(onGitHub)]).toEqual([true, true]);
  expect(await dashboardIn(project({ [SETTINGS]: {} }))).toBe(false);
  expect(await dashboardIn(project(), { local: true })).toBe(false);
});

test('does not ask for an agent that is installed and has its key', async () => {
  const PATH = scratchFolder();
  writeFiles(PATH, { claude: '#!/bin/sh\n' });

  async function asksForAgent(env) {
    const options = { local: true, sandbox: false, env: { PATH: `${PATH}:/usr/bin:/bin`, ...env } };
    const { next } = await initIn(project(), options);
    return next.some((step) => step.includes('Claude Code'));
  }

  expect(await asksForAgent({ ANTHROPIC_API_KEY: 'a-key' })).toBe(false);
  expect(await asksForAgent({})).toBe(true);
});

test("puts each toolchain's steps before the work, and joins their commands", async () => {
  const folder = project({ ...NODE, '.nvmrc': '22', 'go.mod': 'module a' });
  const { settings } = await initIn(folder, { sandbox: false });

  const uses = parse(read(folder, MAIN)).jobs.work.steps.flatMap(
    (step) => step.uses?.split('@')[0] ?? [],
  );
  expect(uses).toEqual([
    'actions/checkout',
    'actions/setup-node',
    'actions/setup-go',
    './.github/actions/shipper',
  ]);
  expect(settings).toMatchObject({
    installCommand: 'npm ci && go mod download',
    checks: ['npm test', 'go test ./...'],
  });
});

test.each(['dist\nbin/\npackage.json\n*.md\n', '.*\n', '*.json\n', 'actions\ninstalled\n'])(
  'the printed commit has all of the Action and no local settings, despite ignoring %j',
  async (rules) => {
    const folder = project();
    writeFiles(folder, { '.gitignore': rules, '.shipper/settings.local.json': '{}' });
    const committed = commitAsTold(folder, await initIn(folder));

    const action = ['action.yml', 'bin/action.js', 'dist/1.js', 'prompts/groom.md', 'package.json'];
    const wanted = [
      MAIN,
      SETTINGS,
      '.shipper/installed/init.json',
      '.shipper/installed/shipper.yml',
      ...action.map((path) => `.github/actions/shipper/${path}`),
    ];

    expect(committed).toEqual(expect.arrayContaining(wanted));
    expect(committed).not.toContain('.shipper/settings.local.json');
    expect(JSON.parse(read(folder, '.github/actions/shipper/package.json')).type).toBe('module');
  },
);

test('--action replaces the vendored copy, and is remembered until it is taken back', async () => {
  const folder = project();
  const isVendored = () => existsSync(join(folder, '.github/actions'));
  commitAsTold(folder, await initIn(folder, { sandbox: false }));

  commitAsTold(folder, await initIn(folder, { action: 'acme/shipper@v1' }));
  await initIn(folder);
  expect(read(folder, MAIN).match(/uses: \S*shipper\S*/g)).toEqual(
    Array(3).fill('uses: acme/shipper@v1'),
  );
  expect([isVendored(), git(folder, 'status', '--porcelain')]).toEqual([false, '']);

  await initIn(folder, { action: 'vendored' });
  expect([isVendored(), read(folder, MAIN)]).toEqual([true, read(ROOT, 'templates/shipper.yml')]);
});

test("--agent names that agent's secret, and drops the other agent's model", async () => {
  const folder = project({ [SETTINGS]: { commands: { default: { model: 'opus' } } } });

  const same = await initIn(folder, { agent: 'claude' });
  expect(same.settings.commands.default).toEqual({ agent: 'claude', model: 'opus' });

  const { settings, next } = await initIn(folder, { agent: 'codex' });
  expect(settings.commands.default).toEqual({ agent: 'codex' });
  expect(next.join('\n').match(/\w+_API_KEY/g)).toEqual(['OPENAI_API_KEY']);
});

test('the `workflow` setting names the main workflow, also where the others wake it', async () => {
  const folder = project({ [SETTINGS]: { workflow: 'agent.yml' } });
  await initIn(folder);

  expect(parse(read(folder, '.github/workflows/agent.yml')).name).toBe('Shipper');
  expect(read(folder, '.github/workflows/shipper-wake.yml')).toContain(
    'workflows/agent.yml/dispatches',
  );
});

describe('the base branch', () => {
  test("is the remote's default, whichever branch is checked out", async () => {
    const origin = project();
    git(origin, 'switch', '--quiet', '--create', 'release/2.x');

    const folder = scratchFolder();
    git(folder, 'clone', '--quiet', '--branch', 'main', origin, '.');
    expect((await initIn(folder)).settings.defaultBaseBranch).toBe('release/2.x');
  });

  test('is left to the remote when the clone does not show it', async () => {
    expect((await initIn(project())).settings.defaultBaseBranch).toBeUndefined();
  });

  test('stays, in local mode, when init runs again on another branch', async () => {
    const folder = project();
    git(folder, 'branch', '--move', 'trunk');
    await initIn(folder, { local: true });

    git(folder, 'switch', '--quiet', '--create', 'feature');
    expect((await initIn(folder)).settings.defaultBaseBranch).toBe('trunk');
  });
});

describe('where workers run', () => {
  test.each(['https://git.example.com/acme/widgets.git', 'git@git.example.com:acme/widgets.git'])(
    'is this machine for the Enterprise Server %s, with the reason',
    async (url) => {
      const folder = project(undefined, url);
      const done = await initIn(folder);

      expect(await loadSettings(folder)).toMatchObject({ mirror: true, runner: 'local' });
      expect(existsSync(join(folder, '.github'))).toBe(false);
      expect(initText(done)).toMatch(/git\.example\.com.*does not have the artifact service/);
    },
  );

  test.each(['ssh://git@ssh.github.com:443/acme/widgets', 'https://acme.ghe.com/acme/widgets'])(
    'is Actions for %s',
    async (url) => {
      expect((await initIn(project(undefined, url))).settings.runner).toBe('actions');
    },
  );

  test('without a remote, --local is suggested, and takes the unused workflows back', async () => {
    const folder = project(undefined, null);
    expect((await initIn(folder)).next[0]).toContain('shipper init --local');

    const { settings } = await initIn(folder, { local: true });
    expect([settings.mirror, existsSync(join(folder, '.github'))]).toEqual([false, false]);
    await expect(initIn(folder, { action: 'acme/shipper@v1' })).rejects.toThrow('remove "mirror"');
  });

  test('--local leaves committed workflows, and says so', async () => {
    const folder = project({ [SETTINGS]: { runner: 'actions' } });
    await initIn(folder);
    commitFiles(folder, {});

    const { next } = await initIn(folder, { local: true });
    expect(next.join('\n')).toContain(`delete ${MAIN}`);
    expect((await loadSettings(folder)).runner).toBe('local');
  });
});

test('broken settings are refused before anything is written', async () => {
  const folder = project({ [SETTINGS]: { miror: false } });

  await expect(initIn(folder)).rejects.toThrow('Did you mean mirror?');
  expect(git(folder, 'status', '--porcelain')).toBe('');
});
