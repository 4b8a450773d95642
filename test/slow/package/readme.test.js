// A new user has only the README. Each command and comment here is taken from its text.

import { cpSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import MarkdownIt from 'markdown-it';
import { startActions } from '../../support/actions/index.js';
import { startGitHub } from '../../support/github/index.js';
import { commitFiles, git, scratchFolder, scratchRepository } from '../../support/scratch.js';
import { cleanEnvironment, INSTALLATION } from '../../support/shipper.js';
import { readFiles } from '../release/fixture.js';
import { reply, reportPassingCi } from '../release/people.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const SETTINGS = '.shipper/settings.json';

const read = (...path) => readFileSync(join(...path), 'utf8');
const tokens = new MarkdownIt().parse(read(ROOT, 'README.md'), {});

const blocks = tokens
  .filter(({ type, info }) => type === 'fence' && info === 'sh')
  .map(({ content }) => content.trim().split('\n'));
const [[demo, runTests], [install], setUp] = blocks;

const spans = tokens
  .flatMap(({ children }) => children ?? [])
  .filter(({ type }) => type === 'code_inline')
  .map(({ content }) => content);

/** The first piece of code in the README's sentences that starts so. */
function typed(start) {
  const found = spans.find((span) => span.startsWith(start));
  if (!found) throw new Error(`The README no longer has \`${start}\`.`);
  return found;
}

const prefix = scratchFolder();
const env = cleanEnvironment({
  PATH: [join(prefix, 'bin'), join(ROOT, '.tools/conda/bin'), process.env.PATH].join(delimiter),
  TMPDIR: scratchFolder(),
  npm_config_prefix: prefix,
  npm_config_offline: 'true',
});

async function run(line, cwd, more) {
  const how = { cwd, env: { ...env, ...more }, extendEnv: false, stdin: 'ignore' };
  return (await execa('sh', ['-c', line], how)).stdout;
}

/** It has what the package is made from, and nothing is installed in it. */
const clone = scratchFolder();

/** The demo's agent stands in for the model. */
const agent = { agent: 'command', run: ['node', join(clone, 'demo/agent.js')] };

function withAgent(cwd) {
  const settings = JSON.parse(read(cwd, SETTINGS));
  const sandbox = { readPaths: [join(clone, 'demo')] };

  commitFiles(cwd, {
    [SETTINGS]: { ...settings, commands: { default: agent }, sandbox, pollSeconds: 0.25 },
  });
}

beforeAll(async () => {
  for (const path of ['package.json', ...JSON.parse(read(INSTALLATION, 'package.json')).files]) {
    cpSync(join(INSTALLATION, path), join(clone, path), { recursive: true });
  }
  await run(install, clone);
});

test('every block of commands is one of those below, and CI itself runs the tests', () => {
  expect(blocks.map(({ length }) => length)).toEqual([2, 1, 2]);

  for (const command of runTests.split('#')[0].split('&&')) {
    expect(read(ROOT, '.ci/run')).toContain(`\nstep ${command.trim()}`);
  }
});

test('the demo ends in a merge', async () => {
  expect(await run(demo, clone)).toContain('Stage: merged');
});

test('without GitHub, an issue gets its first question', async () => {
  const cwd = scratchRepository(readFiles(join(clone, 'demo/project')));

  await run(typed('shipper init --local'), cwd);
  withAgent(cwd);
  await run(typed('shipper new'), cwd);

  expect(await run(typed('shipper ship'), cwd)).toContain('Which format should the export use?');
});

test('on GitHub, an issue becomes the pull request that the README shows, and is merged', async () => {
  const github = await startGitHub({ files: readFiles(join(clone, 'demo/project')) });
  const actions = await startActions({
    github,
    env: { PATH: env.PATH, npm_config_offline: 'true' },
  });

  try {
    const cwd = await github.clone();
    const access = github.env(github.token({ login: 'maintainer' }));
    const [init, doctor] = setUp;

    // With no terminal, `init` leaves the push to the person.
    await run(init, cwd, access);
    withAgent(cwd);
    await execa('git', ['push', '--quiet'], { cwd });
    expect(await run(doctor, cwd, access)).toContain('No problem found');

    github.openIssue({ title: 'Export the tasks' });
    await reply(actions, typed('/shipper ship'));
    await reply(actions, typed('1. A'));

    // The demo has two more questions than the README shows.
    await reply(actions, typed('/shipper answer'));
    await reply(actions, typed('/shipper answer'));

    const [pull] = github.pulls();
    const shown = read(ROOT, 'README.md').match(/(?<=^> )- [✅➖] .*/gm);
    expect(pull.body).toContain(shown.join('\n'));

    await reportPassingCi(actions);
    await reply(actions, typed('/shipper merge'), { on: pull.number });

    expect([pull.merged, github.issue(1).state]).toEqual([true, 'closed']);
    expect(git(github.bare, 'show', 'main:export.js')).toContain('exportTasks');
  } finally {
    await actions.close().finally(() => github.close());
  }
}, 600_000);
