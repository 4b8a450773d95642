// The built CLI with default settings, and the hosts that its sandbox learns.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scriptedAgent } from '../../support/agent.js';
import { commitFiles, git, scratchRepository, writeFiles } from '../../support/scratch.js';
import { cliIn } from '../../support/shipper.js';
import { PATH, startServer } from './bench.js';
import { startInternet } from './internet.js';

const fetching = (...urls) => urls.map((url) => `curl -fs --noproxy '' ${url} || true\n`).join('');

/** It tries two hosts, and has the branch's install script try a third. */
function turn({ step }, { accept, sh, write, data }) {
  sh(data.agent);
  if (step === 'implement') write('install.sh', data.install);
  return accept({ small: true });
}

async function project(settings = {}, files = {}) {
  const internet = await startInternet();
  const { commands } = scriptedAgent(turn, {
    agent: fetching('http://files.test/agent', 'http://other.test/agent'),
    install: fetching('http://files.test/branch', 'http://branch.test/branch'),
  }).settings;

  const folder = scratchRepository({
    '.shipper/settings.json': {
      mirror: false,
      commands,
      installCommand: 'sh install.sh',
      ...settings,
    },
    'install.sh': fetching('http://files.test/main'),
    ...files,
  });
  const shipper = cliIn(folder, { PATH, ...internet.env });
  await shipper('new', 'Export the list');

  return {
    folder,
    shipper,
    stored: () => JSON.parse(git(folder, 'show', 'refs/shipper/hosts:hosts.json')).hosts,
    /** Runs a command, and gives the requests that got out. */
    async reached(...args) {
      const { exitCode, stdout, stderr } = await shipper(...args);
      if (exitCode !== 0) throw new Error(stdout + stderr);
      return internet.requests.splice(0);
    },
  };
}

test("only the default branch's install gets the open network, and its hosts are stored", async () => {
  const { folder, shipper, stored, reached } = await project();

  expect(await reached('groom', 1)).toEqual(['files.test/main', 'files.test/agent']);
  expect(stored()).toEqual(['files.test']);
  await reached('ship', 1, '--until', 'pr-open');

  // The hosts are known, so the default branch is not installed for them.
  const review = await reached('review', 1);
  expect(new Set(review)).toEqual(new Set(['files.test/branch', 'files.test/agent']));

  const { run } = await shipper.json('status', 1);
  expect(readFileSync(run.log, 'utf8')).toMatch(/refused a connection to branch\.test/);

  // With other manifests they are not, and the branch still is not asked.
  commitFiles(folder, { 'install.sh': fetching('http://moved.test/main') });
  expect(new Set(await reached('review', 1))).toEqual(new Set(['moved.test/main']));
  expect(stored()).toEqual(['moved.test']);
});

test('a base other than the default branch does not get the open network', async () => {
  const { folder, reached } = await project();
  git(folder, 'switch', '--quiet', '--create', 'colleague');
  commitFiles(folder, { 'install.sh': fetching('http://colleague.test/') });
  git(folder, 'switch', '--quiet', 'main');

  expect(await reached('ship', 1, '--base', 'colleague', '--until', 'groomed')).toEqual([
    'files.test/main',
    'files.test/agent',
  ]);
});

test('an install that fails stores nothing', async () => {
  const { folder, reached } = await project({ installCommand: 'sh install.sh; false' });

  expect(await reached('groom', 1)).toContain('files.test/agent');
  expect(git(folder, 'for-each-ref', 'refs/shipper/hosts')).toBe('');
});

test.each([
  [{ allowHosts: [] }, []],
  [{ allowHosts: ['other.test'] }, ['other.test/agent']],
  [{ extraHosts: ['other.test'] }, ['files.test/main', 'files.test/agent', 'other.test/agent']],
])('with %j, programs reach %j', async (sandbox, expected) => {
  const { reached } = await project({ sandbox });
  expect(await reached('groom', 1)).toEqual(expected);
});

test('a server on this machine counts only as a configured registry', async () => {
  const [registry, other] = [await startServer(), await startServer()];
  const { reached, stored } = await project(undefined, {
    '.npmrc': `registry=http://${registry.host}/`,
    'install.sh': `curl -fs http://${registry.host}/\n${fetching(`http://${other.host}/`)}`,
  });

  await reached('groom', 1);

  expect([registry.requests.length, other.requests.length]).toEqual([1, 0]);
  expect(stored()).toEqual([]);
});

test('`doctor` shows the hosts that the install uses, and one that only a check needs', async () => {
  const { folder, shipper } = await project({ checks: ['curl -fs http://other.test/'] });
  const { findings } = await shipper.json('doctor');

  expect(findings.filter(({ check }) => check === 'checks').slice(-2)).toMatchObject([
    { status: 'ok', message: expect.stringContaining('agents may too: "files.test"') },
    { status: 'problem', message: 'The sandbox refused these hosts: "other.test".' },
  ]);

  writeFiles(join(folder, '.shipper'), {
    'settings.local.json': { sandbox: { extraHosts: ['other.test'] } },
  });
  expect((await shipper('doctor')).exitCode).toBe(0);
});
