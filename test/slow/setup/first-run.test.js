// `shipper init` as a person meets it: in a real terminal, with a browser beside it.

import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { createAppAt, installAt } from './browser.js';
import { read, SETTINGS } from '../../setup/installation.js';
import { startActions } from '../../support/actions/index.js';
import { startGitHub } from '../../support/github/index.js';
import { scratchRepository } from '../../support/scratch.js';
import { cleanEnvironment, cliIn } from '../../support/shipper.js';
import { shipperInTerminal } from '../../support/terminal.js';

const KEY = 'a-key-that-is-never-used';
const AGENTS = fileURLToPath(new URL('../../../.tools/agents/node_modules/.bin', import.meta.url));
const BUBBLEWRAP = fileURLToPath(new URL('../../../.tools/conda/bin', import.meta.url));

const started = [];

afterEach(async () => {
  for (const each of started.splice(0).reverse()) await each.close();
});

async function newRepository() {
  const github = await startGitHub({
    files: {
      'package.json': '{ "scripts": { "test": "true" } }',
      // Only so that the trial does not wait as long as it would for the real GitHub.
      [SETTINGS]: '{ "pollSeconds": 0.25 }',
    },
    settings: { actionsCanOpenPulls: false },
  });
  started.push(github);

  const access = github.env(github.token({ login: 'maintainer' }));
  return { github, access, cwd: await github.clone() };
}

test('one command takes a new repository to a passing live trial', async () => {
  const { github, access, cwd } = await newRepository();
  const PATH = [AGENTS, BUBBLEWRAP, process.env.PATH].join(delimiter);
  const actions = await startActions({
    github,
    secrets: github.settings.secretValues,
    env: { PATH, npm_config_offline: 'true' },
  });
  started.push(actions);
  actions.follow();

  const env = cleanEnvironment(access);
  const terminal = await shipperInTerminal({ cwd, env }, ['init']);
  started.push(terminal);

  await terminal.on('Commit and push to main?', 'y');
  await terminal.on('Store the key for Claude Code?', 'y');
  await terminal.on('Which key?', 'Enter');
  await terminal.on('Paste ANTHROPIC_API_KEY', KEY, 'Enter');
  await terminal.on('Create a GitHub App?', 'y');

  const [page] = /http:\S+/.exec((await terminal.see('Ctrl-C skips it')).split('in a browser')[1]);
  await installAt(await createAppAt(page));

  await terminal.on('Run `shipper doctor --live`?', 'y');
  const screen = await terminal.see('\nexit ', 240_000);

  expect(screen).toMatch(/No problem found[^]*comment "\/shipper ship" on an issue[^]*exit 0/);
  expect(github.pulls().map(({ author }) => author)).toEqual(['shipper[bot]']);

  const secrets = [KEY, github.apps()[0].privateKey.split('\n')[1]];
  const search = ['-rlF', ...secrets.flatMap((each) => ['-e', each]), cwd, env.HOME];
  expect((await execa('grep', search, { reject: false })).exitCode).toBe(1);
  expect(secrets.filter((each) => screen.includes(each))).toEqual([]);
}, 300_000);

test('Ctrl-C skips the wait for the browser, and at a question stops init', async () => {
  const { github, access, cwd } = await newRepository();
  const terminal = await shipperInTerminal({ cwd, env: cleanEnvironment(access) }, ['init']);
  started.push(terminal);

  await terminal.on('Commit and push to main?', 'n');
  await terminal.on('Store the key for Claude Code?', 'n');
  await terminal.on('Create a GitHub App?', 'y');
  await terminal.on('Ctrl-C skips it', 'C-c');
  await terminal.on('Let Actions open pull requests?', 'C-c');

  expect(await terminal.see('exit 1')).toMatch(/No App was created[^]*run `shipper init` again/);
  expect(github.settings).toMatchObject({ secrets: [], actionsCanOpenPulls: false });
});

test('without a terminal it asks GitHub nothing', async () => {
  const { github, access, cwd } = await newRepository();
  const before = github.requests.length;

  expect((await cliIn(cwd, access)('init')).stdout).toContain(
    'In a terminal, `shipper init` offers',
  );
  expect(github.requests).toHaveLength(before);
});

test.each([
  [false, 'y', undefined],
  [false, 'n', false],
  [{ allowHosts: ['example.com'], readPaths: ['/srv'] }, 'y', { readPaths: ['/srv'] }],
])('an upgrade shows the sandbox %j, and on %s leaves %j', async (sandbox, answer, left) => {
  const cwd = scratchRepository({ [SETTINGS]: { mirror: false, sandbox } });
  const terminal = await shipperInTerminal({ cwd, env: cleanEnvironment() }, ['init']);
  started.push(terminal);

  await terminal.on('Take that out?', answer);

  expect(await terminal.see('exit 0')).toContain(sandbox ? 'example.com' : '"sandbox": false');
  expect(JSON.parse(read(cwd, SETTINGS)).sandbox).toEqual(left);
});
