// The package as users get it: installed outside the checkout, with no way to a registry.

import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';

import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { execa } from 'execa';
import { ActRun } from '../../support/actions/act.js';
import { startActions } from '../../support/actions/index.js';
import { QUESTIONS, scriptedAgent } from '../../support/agent.js';
import { startGitHub } from '../../support/github/index.js';
import { onlyInFull } from '../../support/sample.js';
import {
  commitFiles,
  git,
  scratchFolder,
  scratchRepository,
  writeFiles,
} from '../../support/scratch.js';
import { cleanEnvironment, INSTALLATION } from '../../support/shipper.js';

const SLOW_MS = 600_000;

const MANIFEST = JSON.parse(readFileSync(join(INSTALLATION, 'package.json'), 'utf8'));

/** A folder that has bubblewrap is replaced by links to its other programs. */
const WITHOUT_BUBBLEWRAP = process.env.PATH.split(delimiter)
  .map((folder) => {
    if (!existsSync(join(folder, 'bwrap'))) return folder;

    const links = scratchFolder();
    const others = readdirSync(folder).filter((name) => name !== 'bwrap');
    for (const name of others) symlinkSync(join(folder, name), join(links, name));
    return links;
  })
  .join(delimiter);

const npm = (cwd, ...args) => execa('npm', [...args, '--no-audit', '--no-fund'], { cwd });

/** Every library is in the bundle, so an empty cache and no network are enough. */
async function install(source, { global = false } = {}) {
  const prefix = scratchFolder();
  writeFiles(prefix, { 'package.json': { private: true } });

  const place = global ? ['--global', '--prefix', prefix] : [];
  await npm(prefix, 'install', await source, ...place, '--offline', '--cache', scratchFolder());

  const command = join(prefix, global ? 'bin/shipper' : 'node_modules/.bin/shipper');
  const env = cleanEnvironment({ TMPDIR: scratchFolder(), PATH: WITHOUT_BUBBLEWRAP });
  const shipper = (cwd, ...args) =>
    execa(command, args, { cwd, env, extendEnv: false, stdin: 'ignore' });

  return Object.assign(shipper, { command, env });
}

async function pack() {
  const folder = scratchFolder();
  const { stdout } = await npm(folder, 'pack', INSTALLATION, '--silent');
  return join(folder, stdout);
}

/** A repository with what the package is made from, as it is now. */
function gitUrl() {
  const folder = scratchRepository();
  for (const path of ['package.json', 'package-lock.json', ...MANIFEST.files]) {
    cpSync(join(INSTALLATION, path), join(folder, path), { recursive: true });
  }

  commitFiles(folder, {});
  return `git+file://${folder}`;
}

const tarball = pack();
const packed = install(tarball);

test.each([
  ['npm pack, in a project', () => packed],
  ...onlyInFull([
    ['npm pack, globally', () => install(tarball, { global: true })],
    ['a git URL, in a project', () => install(gitUrl())],
  ]),
  ['a git URL, globally', () => install(gitUrl(), { global: true })],
])(
  'installed from %s, the demo ends in a merge without bubblewrap',
  async (_, installed) => {
    const shipper = await installed();
    const { stdout } = await shipper(scratchFolder(), 'demo', '--json');

    expect(JSON.parse(stdout)).toMatchObject({ stage: 'merged' });
    expect((await shipper(scratchFolder(), '--version')).stdout).toBe(MANIFEST.version);
  },
  SLOW_MS,
);

test('the CLI and the bridge take an issue to its first question', async () => {
  const shipper = await packed;
  const cwd = scratchRepository();
  await shipper(cwd, 'init', '--local');
  writeFiles(cwd, { '.shipper/settings.local.json': scriptedAgent().settings });

  expect((await shipper(cwd, 'doctor')).stdout).toContain('No problem found');
  await shipper(cwd, 'new', 'Add an export');

  const client = new Client({ name: 'test', version: '1' });
  const { command, env } = shipper;
  await client.connect(new StdioClientTransport({ command, args: ['mcp'], cwd, env }));

  const result = await client
    .callTool({ name: 'shipper_groom', arguments: { issue: 1 } })
    .finally(() => client.close());
  expect(result.content[0].text).toContain(QUESTIONS[0].question);
});

test(
  'the workflow that init writes runs under act, in the sandbox, up to a question',
  async () => {
    const shipper = await packed;
    const github = await startGitHub({ files: { '.gitignore': 'dist\nbin\n' } });
    const actions = await startActions({ github, Run: ActRun });

    try {
      const cwd = await github.clone();
      git(cwd, 'remote', 'set-url', 'origin', `git@github.com:${github.fullName}.git`);
      await shipper(cwd, 'init');

      const settings = JSON.parse(readFileSync(join(cwd, '.shipper/settings.json'), 'utf8'));
      expect(settings).not.toHaveProperty('sandbox');
      commitFiles(cwd, {
        '.shipper/settings.json': { ...settings, commands: scriptedAgent().settings.commands },
      });
      await execa('git', ['push', '--quiet', github.gitUrl, 'main'], { cwd });

      const { number } = github.openIssue({ title: 'Add an export' });
      const run = await actions.comment(number, '/shipper groom').finish();

      expect(run.exitCode === 0 ? 'success' : run.log).toBe('success');
      expect(github.comments(number).at(-1).body).toContain(QUESTIONS[0].question);
      expect(github.issue(number).labels).toContain('shipper:needs-answer');
    } finally {
      await actions.close().finally(() => github.close());
    }
  },
  SLOW_MS,
);

test('doctor finds nothing wrong with what init wrote and git pushed', async () => {
  const { command, env } = await packed;
  const github = await startGitHub({ settings: { secrets: ['ANTHROPIC_API_KEY'] } });

  try {
    const cwd = await github.clone();
    const how = {
      cwd,
      env: { ...env, ...github.env(github.token({ login: 'maintainer' })) },
      extendEnv: false,
    };

    await execa(command, ['init', '--no-sandbox'], how);
    commitFiles(cwd, {});
    await execa('git', ['push', '--quiet'], { cwd });

    const { findings } = JSON.parse((await execa(command, ['doctor', '--json'], how)).stdout);
    expect(findings.filter(({ status }) => status !== 'ok')).toMatchObject([
      { status: 'warning', message: expect.stringContaining('No `checks`') },
    ]);
  } finally {
    await github.close();
  }
});
